/** Tells a screen reader what has changed in the figures, once they have come to rest. */
import { signal, useSignalEffect } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { isRunning } from "../../shell/lab";

const REST_MS = 800;

const announcement = signal("");
const changed = new Map<Element, string>();
/** Each figure's description when it last was at rest. */
const known = new WeakMap<Element, string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function awaitRest(): void {
  clearTimeout(timer);
  timer = setTimeout(announce, REST_MS);
}

/** One change can move every figure. The first speaks for all, and a new one says nothing. */
function announce(): void {
  if (isRunning.peek()) return;
  const isNews = (figure: Element) =>
    changed.has(figure) && known.has(figure) && known.get(figure) !== changed.get(figure);
  const first = [...document.querySelectorAll("main [aria-label]")].find(
    (figure) => isNews(figure) && !figure.closest("[aria-busy=true]"),
  );
  if (first) announcement.value = changed.get(first) ?? "";
  for (const [figure, description] of changed) known.set(figure, description);
  changed.clear();
}

/** For the element that has this description in its `aria-label`. */
export function useAnnounced(figure: RefObject<Element | null>, description: string): void {
  useEffect(() => {
    const element = figure.current;
    if (!element || !description) return;
    changed.set(element, description);
    if (!isRunning.peek()) awaitRest();
    return () => void changed.delete(element);
  }, [description]);
}

export function Announcer() {
  useSignalEffect(() => {
    if (!isRunning.value) awaitRest();
  });
  return (
    <p class="visually-hidden" aria-live="polite">
      {announcement.value}
    </p>
  );
}
