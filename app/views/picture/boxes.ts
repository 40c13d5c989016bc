/** Copies what CSS draws for an element: its background, borders, ring and marks. */
import type { Pen } from "./sheet";

const pixels = Number.parseFloat;
const isClear = (colour: string) => /^rgba.*, 0\)$/.test(colour);

function outline(pen: Pen, { x, y, width, height }: DOMRect, radius: number, inset = 0): void {
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  const corner = Math.max(0, Math.min(radius - inset, across / 2, down / 2));
  pen.beginPath();
  pen.roundRect(x + inset, y + inset, across, down, corner);
}

export function copyBox(pen: Pen, style: CSSStyleDeclaration, box: DOMRect): void {
  const corner = style.borderTopLeftRadius;
  const radius = pixels(corner) * (corner.endsWith("%") ? box.width / 100 : 1);
  if (!isClear(style.backgroundColor)) {
    outline(pen, box, radius);
    pen.fillStyle = style.backgroundColor;
    pen.fill();
  }
  copyGradient(pen, style, box);
  copyBorders(pen, style, box, radius);
  copyRing(pen, style, box, radius);
}

/** A ::before or ::after has no box to ask for, but one that is placed in its element tells where. */
export function copyMarks(pen: Pen, element: Element, box: DOMRect): void {
  for (const pseudo of ["::before", "::after"]) {
    const style = getComputedStyle(element, pseudo);
    if (style.content !== '""' || style.position !== "absolute") continue;
    const [x, y, width, height] = [style.left, style.top, style.width, style.height].map(pixels);
    copyBox(pen, style, new DOMRect(box.x + x, box.y + y, width, height));
  }
}

/** A shadow that is all spread, as marks what is chosen. */
function copyRing(pen: Pen, style: CSSStyleDeclaration, box: DOMRect, radius: number): void {
  const [, colour, spread, inset] =
    /^(rgba?\(.*?\)) 0px 0px 0px ([\d.]+)px( inset)?$/.exec(style.boxShadow) ?? [];
  if (!colour) return;
  outline(pen, box, radius, pixels(spread) / (inset ? 2 : -2));
  Object.assign(pen, { strokeStyle: colour, lineWidth: pixels(spread) });
  pen.stroke();
}

/** From left to right, as bars and colour scales are made. */
function copyGradient(pen: Pen, style: CSSStyleDeclaration, box: DOMRect): void {
  if (!/^linear-gradient\((90deg|to right)/.test(style.backgroundImage)) return;
  if (style.backgroundAttachment.includes("local")) return; // a shadow that invites scrolling
  const stops = [...style.backgroundImage.matchAll(/(rgba?\(.*?\))(?: ([\d.]+))?/g)];
  const gradient = pen.createLinearGradient(box.left, 0, box.right, 0);
  let at = 0;
  for (const [i, [, colour, percent]] of stops.entries()) {
    at = Math.max(at, percent ? pixels(percent) / 100 : i / (stops.length - 1));
    gradient.addColorStop(Math.min(1, at), colour);
  }
  const height = pixels(/ ([\d.]+)px/.exec(style.backgroundSize)?.[1] ?? "") || box.height;
  const top = box.top + ((box.height - height) * pixels(style.backgroundPositionY)) / 100;
  pen.fillStyle = gradient;
  pen.fillRect(box.left, top, box.width, height);
}

function copyBorders(pen: Pen, style: CSSStyleDeclaration, box: DOMRect, radius: number): void {
  const { left, top, right, bottom } = box;
  const sides = Object.entries({
    top: (inset: number) => [left, top + inset, right, top + inset],
    right: (inset: number) => [right - inset, top, right - inset, bottom],
    bottom: (inset: number) => [left, bottom - inset, right, bottom - inset],
    left: (inset: number) => [left + inset, top, left + inset, bottom],
  }).flatMap(([side, ends]) => {
    const [width, colour, look] = ["width", "color", "style"].map((property) =>
      style.getPropertyValue(`border-${side}-${property}`),
    );
    return pixels(width) && !isClear(colour) ? [{ width: pixels(width), colour, look, ends }] : [];
  });
  const isFrame = sides.length === 4;
  for (const { width, colour, look, ends } of isFrame ? sides.slice(0, 1) : sides) {
    const [x0, y0, x1, y1] = ends(width / 2);
    if (isFrame) outline(pen, box, radius, width / 2);
    else {
      pen.beginPath();
      pen.moveTo(x0, y0);
      pen.lineTo(x1, y1);
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.setLineDash(look === "solid" ? [] : [(look === "dotted" ? 1 : 2.5) * width, 1.3 * width]);
    pen.stroke();
    pen.setLineDash([]);
  }
}
