/** The one point that is ringed in both panels. */
import { computed, signal } from "@preact/signals";
import { type Numbers, positionOf } from "../../../views/plane/marks";
import type { PlaneEvent, PlanePointer } from "../../../views/plane/Plane";
import { ARROWS, nearest, neighbour, reachOf } from "../../../views/plane/picking";
import { drawing, frame, settings } from "../model/state";

/** Both hold a point's id. Pointing at one point shows it for a while in place of the chosen. */
const pointedAt = signal<number | null>(null);
export const chosen = signal<number | null>(null);

const showTest = computed(() => settings.value.show_test === 1);

export const visibleRows = computed(() => {
  const [train, withTest] = [frame.value?.train ?? [], showTest.value];
  const rows: number[] = [];
  for (let row = 0; row < train.length; row++) if (withTest || train[row]) rows.push(row);
  return rows;
});

export const ringedRow = computed(() => {
  const id = pointedAt.value ?? chosen.value;
  return id === null || drawing.value
    ? undefined
    : visibleRows.value.find((row) => frame.value?.ids[row] === id);
});

function idOf(row: number | undefined): number | null {
  return row === undefined ? null : (frame.value?.ids[row] ?? null);
}

export function selectByPointer(xy: Numbers, { event, layout, pixel }: PlanePointer): void {
  const reach = reachOf(event, layout);
  const id = idOf(nearest({ xy, rows: visibleRows.value, layout }, pixel, reach));
  if (event.type === "pointerup") chosen.value = id;
  pointedAt.value = event.type === "pointermove" && event.pointerType !== "touch" ? id : null;
}

export function selectByKey(xy: Numbers, { event, layout }: PlaneEvent<KeyboardEvent>): void {
  const direction = ARROWS[event.code];
  if (!direction && event.code !== "Escape") return;
  const points = { xy, rows: visibleRows.value, layout };
  const from = ringedRow.value;
  pointedAt.value = null;
  if (!direction) {
    chosen.value = null;
    return;
  }
  event.preventDefault();
  const pixel = from === undefined ? undefined : layout.toPixel(positionOf(xy, from));
  chosen.value = idOf(
    pixel && Number.isFinite(pixel[0])
      ? (neighbour(points, pixel, direction) ?? from)
      : nearest(points, [layout.left + layout.width / 2, layout.top + layout.height / 2]),
  );
}
