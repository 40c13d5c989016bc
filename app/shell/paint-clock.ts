import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";

/** False while the page is scrolled out of sight in somebody else's. */
export const inSight = signal(true);

/**
 * Resolves at the next paint that a person can see, or as soon as it is no longer `wanted`.
 * Whatever moves by itself waits on this, and so rests in a hidden tab.
 */
export function nextPaint(wanted: ReadonlySignal<boolean>): Promise<void> {
  let stopWatching: () => void;
  return new Promise<void>((resolve) => {
    stopWatching = effect(() => {
      if (!wanted.value) return resolve();
      if (!inSight.value) return;
      const request = requestAnimationFrame(() => resolve());
      return () => cancelAnimationFrame(request);
    });
  }).then(() => stopWatching());
}

// After a hitch or a hidden tab, what moves carries on. It does not leap to catch up.
const LONGEST_TICK_MS = 50;

/** For as long as it is `wanted`, and at most once a paint: the ms since the turn before. */
export async function* ticks(wanted: ReadonlySignal<boolean>, longest = LONGEST_TICK_MS) {
  let then = performance.now();
  while (wanted.peek()) {
    const [now, painted] = [performance.now(), nextPaint(wanted)];
    yield Math.min(now - then, longest);
    then = now;
    await painted;
  }
}

/** Starts a loop. Gives back the function that ends it, as an effect does. */
export function startLoop(loop: (wanted: ReadonlySignal<boolean>) => unknown): () => void {
  const wanted = signal(true);
  untracked(() => loop(wanted));
  return () => {
    wanted.value = false;
  };
}

/** In a hidden tab or frame too, where a timer would crawl and an animation frame never come. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
