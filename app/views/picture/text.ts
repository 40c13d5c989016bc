/** Copies text to a sheet, line by line, as the browser has laid it out. */
import type { Sheet } from "./sheet";

/** Sets the pen to an element's font, and gives the distance from a line's middle to its baseline. */
function takeFont({ pen }: Sheet, style: CSSStyleDeclaration, colour = style.color): number {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  Object.assign(pen, { fillStyle: colour, textAlign: "left", textBaseline: "alphabetic" });
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = pen.measureText("");
  const drop = (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2;
  return drop || 0.36 * Number.parseFloat(style.fontSize);
}

/** A canvas cannot turn off the font's habit of printing 3x2 as 3×2, so it gets the x apart. */
function write({ pen, density }: Sheet, text: string, x: number, y: number): void {
  const pieces = density === null ? [text] : text.replace(/(\d ?)x/g, "$1\nx").split("\n");
  let left = x;
  for (const piece of pieces) {
    pen.fillText(piece, left, y);
    left += pen.measureText(piece).width;
  }
}

/** What lies beyond `edge` gives way to an ellipsis. */
export function copyText(sheet: Sheet, node: Text, style: CSSStyleDeclaration, edge: number): void {
  const lines: { text: string; start: DOMRect }[] = [];
  const range = new Range();
  for (const { 0: letter, index } of node.data.matchAll(/./gsu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.length);
    const box = [...range.getClientRects()].findLast(({ width }) => width > 0);
    const line = lines.at(-1);
    if (!box || box.left > edge) continue;
    const text = box.right > edge ? "…" : letter.replace(/\s/, " ");
    if (!line || Math.abs(box.top - line.start.top) > box.height / 2) {
      if (text !== " ") lines.push({ text, start: box });
      continue;
    }
    line.text += text;
    if (box.left < line.start.left) line.start = box; // Arabic and Hebrew run leftwards
  }
  const drop = takeFont(sheet, style);
  for (const { text, start } of lines) {
    write(sheet, text.trimEnd(), start.left, start.top + start.height / 2 + drop);
  }
}

/** What a field or a menu holds. */
export function copyValue(sheet: Sheet, text: string, style: CSSStyleDeclaration, box: DOMRect) {
  const drop = takeFont(sheet, style);
  const indent =
    style.textAlign === "center"
      ? (box.width - sheet.pen.measureText(text).width) / 2
      : Number.parseFloat(style.paddingLeft);
  write(sheet, text, box.left + indent, box.top + box.height / 2 + drop);
}

/** The text of an inline SVG, which as an image could not reach the page's fonts. */
export function copySvgText(sheet: Sheet, svg: SVGSVGElement): void {
  for (const element of svg.querySelectorAll<SVGTextContentElement>("text, tspan")) {
    const [style, matrix] = [getComputedStyle(element), element.getScreenCTM()];
    if (!matrix || style.visibility !== "visible") continue;
    const { a, b, c, d, e, f } = matrix;
    sheet.pen.save();
    sheet.pen.transform(a, b, c, d, e, f);
    const drop = takeFont(sheet, style, style.fill);
    let index = 0;
    for (const node of element.childNodes) {
      const text = node.textContent ?? "";
      if (node instanceof Text && text && index < element.getNumberOfChars()) {
        const { x, y, height } = element.getExtentOfChar(index);
        write(sheet, text, x, y + height / 2 + drop);
      }
      index += text.length;
    }
    sheet.pen.restore();
  }
}
