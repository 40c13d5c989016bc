/** How much of the page a picture takes in: all that its figure holds, and no blank beneath. */
import { CONTROLS } from "./elements";

/** A blank edge in pixels, like a card's padding. */
const MARGIN = 8;

function scrollersIn(part: Element): Element[] {
  const scrolls = (box: Element) => /auto|scroll/.test(getComputedStyle(box).overflow);
  return [...part.querySelectorAll("*")].filter(scrolls);
}

/** Notes a part's size and how far it is scrolled, and gives the way back to that. */
export function remember(part: HTMLElement): () => void {
  const { cssText } = part.style;
  const places = scrollersIn(part).map((box) => [box, box.scrollLeft, box.scrollTop] as const);
  return () => {
    part.style.cssText = cssText;
    for (const [box, left, top] of places) box.scrollTo(left, top);
  };
}

/** Enlarges a part by what is scrolled out of sight in it. */
export function unroll(part: HTMLElement): void {
  const boxes = scrollersIn(part);
  const across = Math.max(0, ...boxes.map((box) => box.scrollWidth - box.clientWidth));
  const down = Math.max(0, ...boxes.map((box) => box.scrollHeight - box.clientHeight));
  if (across) part.style.minWidth = `${part.offsetWidth + across}px`;
  if (down) part.style.minHeight = `${part.offsetHeight + down}px`;
}

/** The lower edge of the last thing that is drawn. */
function footOf(node: Node): number {
  if (node instanceof Text) {
    const range = new Range();
    range.selectNode(node);
    return range.getClientRects().length ? range.getBoundingClientRect().bottom : -Infinity;
  }
  if (!(node instanceof Element) || node.matches(CONTROLS)) return -Infinity;
  const { display, visibility } = getComputedStyle(node);
  if (display === "none" || visibility !== "visible") return -Infinity;
  if (node.matches("canvas, svg, input, select, textarea, tr")) {
    return node.getBoundingClientRect().bottom;
  }
  return Math.max(...[...node.childNodes].map(footOf));
}

export function boundsOf(parts: Element[]): DOMRect {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [left, top] = (["left", "top"] as const).map((side) =>
    Math.min(...boxes.map((box) => box[side])),
  );
  const right = Math.max(...boxes.map((box) => box.right));
  const feet = parts.map((part, i) => Math.min(boxes[i].bottom, footOf(part) + MARGIN));
  return new DOMRect(left, top, Math.ceil(right - left), Math.ceil(Math.max(top, ...feet) - top));
}
