/** The side from which a layer of three units is seen. It turns until the reader takes hold of it. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { startLoop, ticks } from "../../../../shell/paint-clock";
import type { PlaneEvent, PlanePointer } from "../../../../views/plane/Plane";
import { reducedMotion } from "../../../../views/screen";
import { FIRST_TURN } from "../../plots/layers/solid";

const RADIANS_PER_MS = 0.0003;
const RADIANS_PER_KEY = Math.PI / 24;
const STEEPEST = Math.PI / 2;
const KEYS: Record<string, [yaw: number, pitch: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const turn = signal(FIRST_TURN);
const isHeld = signal(false);

function turnBy(yaw: number, pitch: number): void {
  const now = turn.peek();
  turn.value = {
    yaw: now.yaw + yaw,
    pitch: Math.max(-STEEPEST, Math.min(STEEPEST, now.pitch + pitch)),
  };
}

export function useTurning(isSolid: boolean): void {
  if (!isSolid) isHeld.value = false;
  const byItself = isSolid && !isHeld.value && !reducedMotion.value;
  useEffect(() => {
    if (!byItself) return;
    return startLoop(async (wanted) => {
      for await (const elapsed of ticks(wanted)) turnBy(RADIANS_PER_MS * elapsed, 0);
    });
  }, [byItself]);
}

let held: PlanePointer["pixel"] | null = null;

/** Says whether the event was used up. */
export function turnByPointer({ event, layout, pixel }: PlanePointer): boolean {
  const before = held;
  if (event.type === "pointerdown" && event.button === 0) {
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    isHeld.value = true;
    held = pixel;
  } else if (event.type === "pointermove" && before) {
    const radians = Math.PI / layout.width;
    turnBy(radians * (pixel[0] - before[0]), radians * (pixel[1] - before[1]));
    held = pixel;
  } else held = null;
  return before !== null;
}

export function turnByKey({ event }: PlaneEvent<KeyboardEvent>): boolean {
  const by = KEYS[event.code];
  if (!by) return false;
  event.preventDefault();
  isHeld.value = true;
  turnBy(RADIANS_PER_KEY * by[0], RADIANS_PER_KEY * by[1]);
  return true;
}
