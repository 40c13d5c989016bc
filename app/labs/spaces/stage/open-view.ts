/** Which view has the middle of the page. */
import { computed } from "@preact/signals";
import { alignWithTop, bringIntoView } from "../../../views/scrolling";
import { change } from "../model/actions";
import type { Settings } from "../model/document/settings";
import { settings } from "../model/state";

export type View = Settings["view"];

export const view = computed(() => settings.value.view);

let opener: HTMLElement | null = null;

/** For a control: the focus goes to the view, and comes back when that closes. */
export function toggleView(wanted: View, control: HTMLElement): void {
  opener = control;
  if (view.value === wanted) {
    closeView();
    return;
  }
  change({ view: wanted });
  afterRender(() => {
    const stage = document.querySelector<HTMLElement>("[aria-labelledby=stage-title]");
    stage?.focus({ preventScroll: true });
    bringIntoView(stage, stage);
  });
}

export function closeView(): void {
  change({ view: "panels" });
  afterRender(() => opener?.focus({ preventScroll: true }));
}

/** On a phone the cards lie below the figures, which must therefore be scrolled to. */
function afterRender(moveFocus: () => void): void {
  requestAnimationFrame(() => {
    moveFocus();
    const figures = document.querySelector(".figures");
    if (figures && figures.getBoundingClientRect().top < 0) alignWithTop(figures);
  });
}
