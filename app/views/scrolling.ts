/** Scrolls this window alone, since `scrollIntoView` would move a course page around it too. */
import { page } from "../shell/page";

/** Clear of any bar along the lower edge. An embed is as tall as its content, and never scrolls. */
export function bringIntoView(element: Element | null | undefined): void {
  if (page.peek().embed || !element) return;
  const covered = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
  const { top, bottom } = element.getBoundingClientRect();
  const below = bottom - (innerHeight - (covered || 0));
  if (below > 0 || top < 0) scrollBy({ top: below });
}
