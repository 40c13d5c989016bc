/** Scrolls this window alone, since `scrollIntoView` would move a course page around it too. */
import { page } from "../shell/page";

const MARGIN = 4;

/**
 * Clear of any bar along the lower edge, but only as far as leaves the top of `kept` in sight.
 * An embed is as tall as its content, and never scrolls.
 */
export function bringIntoView(element?: Element | null, kept?: Element | null): void {
  if (page.peek().embed || !element) return;
  const covered = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
  const { top, bottom } = element.getBoundingClientRect();
  const below = bottom - (innerHeight - (covered || 0));
  const most = kept ? kept.getBoundingClientRect().top - MARGIN : below;
  if (below > 0 || top < 0) scrollBy({ top: Math.min(below, most) });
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
  scrollBy({ top: element.getBoundingClientRect().top - MARGIN });
}

/** As high as it goes whole. Of one that is too tall, the lower end shows. */
export function bringToTop(element: Element | null): void {
  alignWithTop(element);
  bringIntoView(element);
}

/** On a phone the panels stack, and the last plot lies below the fold. */
export function showPlotsSoon(kept?: string): void {
  requestAnimationFrame(() => {
    const last = [...document.querySelectorAll(".figures .plot")].at(-1);
    bringIntoView(last, kept ? document.querySelector(kept) : null);
  });
}
