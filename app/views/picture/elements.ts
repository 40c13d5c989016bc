/** Copies a part of the page to a sheet, whose pen is set to the coordinates of the window. */
import { redrawers } from "../plane/paint";
import { copyBox, copyMarks } from "./boxes";
import { blankPen, type Sheet } from "./sheet";
import { copySvgText, copyText, copyValue } from "./text";

/** What only works the figure, and leaves its place empty. `pictures.css` takes out the rest. */
export const CONTROLS =
  ".button, button .icon, .checkbox, [type=checkbox], .visually-hidden, progress, dialog";

const SVG_STYLES = [
  ...["fill", "fill-opacity", "fill-rule", "opacity", "display", "visibility", "paint-order"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap"],
  ...["stroke-linejoin", "vector-effect", "stop-color"],
];

/** Text is cut short at `edge`. */
export async function copyChildren(sheet: Sheet, parent: Element, edge = Infinity): Promise<void> {
  const style = getComputedStyle(parent);
  for (const node of [...parent.childNodes]) {
    if (node instanceof Element) await copyElement(sheet, node, edge);
    else if (node instanceof Text && style.visibility === "visible") {
      copyText(sheet, node, style, edge);
    }
  }
}

async function copyElement(sheet: Sheet, element: Element, edge: number): Promise<void> {
  const { pen } = sheet;
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const clips = style.overflowX !== "visible";
  if (style.display === "none" || element.matches(CONTROLS)) return;
  if (clips && Math.min(box.width, box.height) <= 1) return;
  pen.save();
  pen.globalAlpha *= Number(style.opacity);
  if (style.visibility === "visible") {
    copyBox(pen, style, box);
    if (style.position !== "static") copyMarks(pen, element, box);
  }
  if (clips) {
    pen.beginPath();
    pen.rect(box.x, box.y, box.width, box.height);
    pen.clip();
  }
  const isCut = style.textOverflow === "ellipsis" && element.scrollWidth > element.clientWidth;
  if (!element.matches("canvas, svg, input, select, textarea")) {
    await copyChildren(sheet, element, isCut ? box.right - 12 : edge);
  } else if (style.visibility === "visible" && box.width >= 1 && box.height >= 1) {
    await copyContent(sheet, element, style, box);
  }
  pen.restore();
}

async function copyContent(sheet: Sheet, of: Element, style: CSSStyleDeclaration, box: DOMRect) {
  if (of instanceof HTMLCanvasElement) {
    sheet.pen.imageSmoothingEnabled = style.imageRendering !== "pixelated";
    copyCanvas(sheet, of, box);
  } else if (of instanceof SVGSVGElement) {
    await sheet.embed(standAlone(of, box), box);
    copySvgText(sheet, of);
  } else if (of instanceof HTMLSelectElement) {
    copyValue(sheet, of.selectedOptions[0]?.text ?? "", style, box);
  } else if (!of.matches("[type=radio], [type=file]")) {
    copyValue(sheet, (of as HTMLInputElement).value, style, box);
  }
}

function copyCanvas({ pen, density }: Sheet, canvas: HTMLCanvasElement, box: DOMRect): void {
  const redraw = redrawers.get(canvas);
  if (!redraw) pen.drawImage(canvas, box.x, box.y, box.width, box.height);
  else if (density === null) {
    pen.translate(box.x, box.y);
    redraw(pen, null);
  } else {
    // On a canvas of its own, since points are stamped at whole pixels from its corner.
    const own = blankPen(box.width * density, box.height * density);
    own.scale(density, density);
    redraw(own, density);
    pen.drawImage(own.canvas, box.x, box.y, box.width, box.height);
  }
}

/** A copy without its text, and with what the style sheets say written into it. */
function standAlone(svg: SVGSVGElement, { width, height }: DOMRect): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  for (const [i, original] of [svg, ...svg.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(original);
    for (const name of SVG_STYLES) copies[i].setAttribute(name, style.getPropertyValue(name));
  }
  for (const text of copy.querySelectorAll("text, title")) text.remove();
  copy.removeAttribute("style");
  if (!copy.hasAttribute("viewBox")) copy.setAttribute("viewBox", `0 0 ${width} ${height}`);
  return copy;
}
