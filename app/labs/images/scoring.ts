/** The scores of the run on show, of the runs before it, and of the baselines. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { ask } from "../../engine/client";
import { until } from "../../engine/until";
import { idOf, type Moment, recipeOf } from "../../runs/recipe";
import { explain } from "../../shell/i18n";
import { notify } from "../../shell/notices";
import { page } from "../../shell/page";
import { isTrained, type Row, type Rows, rowsById, type Scores } from "./rows";
import { atRest, failure, frame, isAt, playing, settings, shown } from "./state";
import { keepRowsInBrowser } from "./stored-rows";

const BASELINES = ["pixels", "pca", "random"] as const;
// Scoring takes its time from training.
const PLAYING_GAP_MS = 1500;
// Room for Compare all on both sets of digits, and some runs besides.
const MOST_ROWS = 40;

/** The last scores of the run on show, which lag behind the picture while it plays. */
export const latest = signal<Row | null>(null);
/** For each recipe, the furthest step that has been scored. */
export const kept = signal<Rows>({});

// An embed shows what its author linked to, whatever its reader has trained elsewhere.
if (!page.peek().embed) keepRowsInBrowser(kept);

export const baselines = computed(() =>
  BASELINES.map((objective): Row => {
    const recipe = recipeOf({ ...settings.value, objective });
    return kept.value[idOf(recipe)] ?? { recipe, step: 0 };
  }),
);

export function forgetRuns(): void {
  kept.value = rowsById(Object.values(kept.value).filter((row) => !isTrained(row)));
}

/** The oldest rows make room, but never a baseline that is on show. */
function keep(row: Row): void {
  const rows = Object.values({ ...kept.peek(), ...rowsById([row]) });
  const untrained = rows.filter((other) => !isTrained(other));
  kept.value = rowsById([
    ...untrained.filter((other) => baselines.peek().includes(other)),
    ...untrained.slice(-MOST_ROWS),
    ...rows.filter(isTrained).slice(-MOST_ROWS),
  ]);
}

export async function score({ recipe, step }: Moment, signal?: AbortSignal): Promise<Row> {
  const known = kept.peek()[idOf(recipe)];
  if (known?.step === step) return known;
  const scores = await ask<Scores>("images", "score", { recipe, step }, { signal });
  const row = { recipe, step, scores };
  // A run that has taken no step is the untrained baseline over again.
  const before = kept.peek()[idOf(recipe)]?.step ?? (recipe.steps ? 0 : -1);
  if (step > before) keep(row);
  return row;
}

const restingFrame = computed(() => (atRest.value ? frame.value : null));
const baselineIds = computed(() => baselines.value.map(({ recipe }) => idOf(recipe)).join());

function report(error: unknown, signal: AbortSignal): void {
  if (signal.aborted) return;
  batch(() => {
    failure.value = error;
    notify(() => explain(error));
  });
}

effect(() => {
  const [resting] = [restingFrame.value, baselineIds.value];
  if (!resting) return;
  const stop = new AbortController();
  untracked(async () => {
    // A finished run gets its row, even if the reader moves on at once.
    const isFinished = resting.step === resting.recipe.steps;
    const row = await score(resting, isFinished ? undefined : stop.signal);
    if (stop.signal.aborted) return;
    latest.value = row;
    for (const baseline of baselines.peek()) await score(baseline, stop.signal);
  }).catch((error) => report(error, stop.signal));
  return () => stop.abort();
});

effect(() => {
  if (!playing.value) return;
  const stop = new AbortController();
  const again = async () => {
    await new Promise((resolve) => setTimeout(resolve, PLAYING_GAP_MS));
    const now = frame.peek();
    if (stop.signal.aborted) return;
    if (now && !isAt(latest.peek(), now.recipe, now.step)) {
      latest.value = await score(now, stop.signal);
    }
    start();
  };
  const start = () => void again().catch((error) => report(error, stop.signal));
  start();
  return () => stop.abort();
});

/** Resolves once the frame and its scores are those of the settings. */
export async function settled(): Promise<void> {
  await shown();
  const isScored = (resting = restingFrame.value) =>
    !!resting && isAt(latest.value, resting.recipe, resting.step);
  await until(() => playing.value || !!failure.value || isScored());
  if (failure.peek()) throw failure.peek();
}
