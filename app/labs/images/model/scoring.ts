/** The scores of the run on show, of the runs before it, and of the baselines. */
import { computed, effect, signal } from "@preact/signals";
import type { JobOptions } from "../../../engine/client";
import { follow, Query } from "../../../engine/query";
import { until } from "../../../engine/until";
import { images } from "../../../generated/py/labs/images/jobs";
import { type Checkpoint, configOf, endOf, isAt, rowId } from "../../../runs/config";
import { type Row, scoresOn, trainedRows } from "../../../runs/rows";
import { keepRowsInBrowser } from "../../../runs/stored-rows";
import { isBorrowed } from "../../../shell/lab";
import { notifyOf } from "../../../shell/notices";
import { page } from "../../../shell/page";
import { withRow } from "./board";
import { atRest, config, failure, frame, goal, playing, settings, shown, step } from "./state";

const BASELINES = ["pixels", "pca", "random"] as const;
// Scoring takes its time from training.
const PLAYING_GAP_MS = { digits: 1500, larger: 4000 };

// An embed shows what its author linked to, whatever its reader has trained elsewhere.
if (!page.peek().embed) keepRowsInBrowser();

async function score(given: Checkpoint, options?: JobOptions<never>): Promise<Row> {
  const at = { config: given.config, step: given.step }; // a frame holds much else
  const known = trainedRows.peek().find((row) => isAt(row, at.config, at.step));
  if (known?.scores?.collapse) return known;
  // A run that has taken no step is the untrained baseline over again.
  const getsRow = !isBorrowed.peek() && at.step > 0 && endOf(at.config) > 0;
  const stop = getsRow ? untilOvertaken(at, options?.signal) : options?.signal;
  const row = { ...at, scores: await images.score(at, { signal: stop }) };
  if (getsRow) trainedRows.value = withRow(trainedRows.peek(), row);
  return row;
}

/** A run gets its row even if the reader moves on at once, unless a later step will replace it. */
function untilOvertaken(scored: Checkpoint, movedOn?: AbortSignal): AbortSignal {
  const stop = new AbortController();
  movedOn?.addEventListener("abort", () => {
    const next = { config: config.peek(), step: goal.peek() };
    if (rowId(next) === rowId(scored) && next.step > scored.step) stop.abort();
  });
  return stop.signal;
}

/** While the run plays, the frame that was last picked out to be scored. */
const sample = signal<Checkpoint | null>(null);
const onShow = follow(score, () => (atRest.value ? frame.value : sample.value), {
  key: (frame) => frame,
  onError: notifyOf,
});
/** The last scores of the run on show, which lag behind the picture while it plays. */
export const latest = computed(() => onShow.latest.value?.value);
/** Those, unless the run has been changed or started again since. */
export const scoresSoFar = computed(() => {
  const row = latest.value;
  return row && isAt(row, config.value) && row.step <= step.value ? row.scores : undefined;
});
const isScored = computed(() => atRest.value && !!onShow.answer.value);

effect(() => {
  if (!playing.value) sample.value = null;
  if (!playing.value || onShow.status.value === "working") return;
  const gap = PLAYING_GAP_MS[settings.peek().images === "digits" ? "digits" : "larger"];
  const timer = setTimeout(() => (sample.value = frame.peek()), gap);
  return () => clearTimeout(timer);
});

const ofBaselines = new Query(score, { keep: 40, onError: notifyOf });
export const baselines = computed(() =>
  BASELINES.map((objective): Row => {
    const start = { config: configOf({ ...settings.value, objective }), step: 0 };
    return ofBaselines.answerTo(start) ?? start;
  }),
);

// One at a time: after the run on show, or beside it once it is training.
effect(() => {
  const isDue = isScored.value || goal.value > 0;
  ofBaselines.want((isDue && baselines.value.find((row) => !row.scores)) || null);
});

/** The scores of the baselines on show, by objective. */
export async function baselineScores() {
  const rows = await Promise.all(baselines.value.map((row) => (row.scores ? row : score(row))));
  return Object.fromEntries(
    rows.map(({ config, scores }) => [config.objective, scoresOn(settings.value.task, scores)]),
  );
}

/** Resolves once the frame and its scores are those of the settings. */
export async function settled(): Promise<void> {
  await shown();
  onShow.retry();
  ofBaselines.retry();
  const error = computed(() => failure.value ?? onShow.error.value);
  await until(() => playing.value || isScored.value || !!error.value);
  if (error.peek()) throw error.peek();
}
