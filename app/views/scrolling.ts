/** Scrolls this window alone, since `scrollIntoView` would move a course page around it too. */
import { page } from "../shell/page";

const MARGIN = 4;

/** The panel that a lesson's step is about, by its `data-look`. */
let lookedAt: string | undefined;

/** Of the window, how much a bar along that edge hides. */
function covered(edge: "Top" | "Bottom"): number {
  return Number.parseFloat(getComputedStyle(document.documentElement)[`scrollPadding${edge}`]) || 0;
}

function offsetOf(element: Element): number {
  return element.getBoundingClientRect().top - Math.max(MARGIN, covered("Top"));
}

/**
 * Clear of any bar along the lower edge, but only as far as leaves the top of `kept` in sight.
 * An embed is as tall as its content, and never scrolls.
 */
export function bringIntoView(element?: Element | null, kept?: Element | null): void {
  if (page.peek().embed || !element) return;
  const { top, bottom } = element.getBoundingClientRect();
  const below = bottom - (innerHeight - covered("Bottom"));
  const most = kept ? offsetOf(kept) : below;
  if (below > 0 || top < covered("Top")) scrollBy({ top: Math.min(below, most) });
}

/** For what opens inside a dialog or a card that scrolls: moves that box, or else the window. */
export function bringIntoBox(element: Element | null): void {
  const scrolls = (box: Element) =>
    box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);
  let box = element?.parentElement;
  while (box && !scrolls(box)) box = box.parentElement;
  if (element && box) {
    const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(inner.bottom - outer.bottom, 0));
  }
  if (!element?.closest("dialog")) bringIntoView(element, element);
}

export function alignWithTop(element: Element | null): void {
  if (page.peek().embed || !element) return;
  scrollBy({ top: offsetOf(element) });
}

/** As high as it goes whole. Of one that is too tall, the lower end shows. */
export function bringToTop(element: Element | null): void {
  alignWithTop(element);
  bringIntoView(element);
}

/** Until the function that it gives is called, that panel's plot is the one to show. */
export function lookAt(look?: string): () => void {
  lookedAt = look;
  return () => (lookedAt = undefined);
}

/** On a phone the panels stack, and the last plot lies below the fold. */
export function showPlotsSoon(kept?: string): void {
  requestAnimationFrame(() => {
    const last = [...document.querySelectorAll(".figures .plot")].at(-1);
    const named = lookedAt && document.querySelector(`[data-look="${lookedAt}"] .plot`);
    bringIntoView(named || last, kept ? document.querySelector(kept) : null);
  });
}
