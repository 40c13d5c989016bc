/** What the reader has asked for, and the frame that last answered. */
import { computed, signal } from "@preact/signals";
import firstFrame from "../../../generated/first-frame.json";
import type { Frame as Computed } from "../../../generated/py/labs/spaces/frame";
import {
  BLANK,
  type Checkpoint,
  changesAt,
  computeAlike,
  type Document,
  isCleared,
  settingsAt,
} from "./document/document";

/** Views label a frame by the document that it was computed for, never by a later one. */
export type Frame = Computed & { document: Document };

export const checkpoint = signal<Checkpoint>({ document: BLANK, step: 0 });
const documentOnShow = computed(() => checkpoint.value.document);
const lastChange = computed(() => changesAt(checkpoint.value).at(-1)?.[0] ?? 0);

/** The same object from step to step, so that a step alone redraws no control. */
export const settings = computed(() =>
  settingsAt({ document: documentOnShow.value, step: lastChange.value }),
);

export const cleared = computed(() => isCleared(checkpoint.value));

export const playing = signal(false);

/** Whether the input plane is being drawn on. */
export const drawing = signal(false);

/** Whether a pointer is down and changing the picture. */
export const dragging = signal(false);

/** The step that a long replay has reached, while one is under way. */
export const replaying = signal<number | null>(null);

/** Whether there is something for Pause to stop. */
export const busy = computed(() => playing.value || replaying.value !== null);

/** Whether the frame on show has been left behind by the controls for long enough to mislead. */
export const overdue = signal(false);

/** The end of the timeline: the furthest step that this run has reached. */
export const furthest = signal(0);

export const liveFrame = signal<Frame | null>(null);

const BUILT_IN_FRAME: Frame = { ...(firstFrame as unknown as Computed), document: BLANK };

/** Until Python has answered, the picture made at build time serves if it is the right one. */
export const frame = computed(() => {
  if (liveFrame.value) return liveFrame.value;
  const { document, step } = checkpoint.value;
  return step === 0 && computeAlike(document, BLANK) ? BUILT_IN_FRAME : null;
});

export const lastPrinted = signal<Frame | null>(null);

/**
 * The frame for the cards. While the net trains they skip the frames that bring no new scoreboard:
 * nobody reads sixty numbers a second, and each would cost a layout of the page.
 */
export const printedFrame = computed(() => lastPrinted.value ?? frame.value);

/** Whether drawing has left fewer than two classes to learn from. */
export const lacksClasses = computed(() => {
  const shown = frame.value;
  if (!shown || !computeAlike(shown.document, checkpoint.value.document)) return false;
  const first = shown.y[shown.train.indexOf(1)];
  return !shown.y.some((label, row) => shown.train[row] && label !== first);
});

/** Text from a link that Python refused, by setting, until a field takes it up to be mended. */
export const refusedText = new Map<string, { text: string; error: unknown }>();
