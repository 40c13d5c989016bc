/** The scores of the run on show, of the runs before it, and of the baselines. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { ask } from "../../engine/client";
import { until } from "../../engine/until";
import { idOf, type Moment, recipeOf } from "../../runs/recipe";
import { explain } from "../../shell/i18n";
import { notify } from "../../shell/notices";
import { atRest, failure, frame, isAt, playing, settings, shown } from "./state";

export const ACCURACIES = ["probe", "knn", "few_shot"] as const;
export type Accuracy = (typeof ACCURACIES)[number];
export type Gauge = "spread" | "effective_rank" | "alignment" | "uniformity";
export type Scores = Record<Accuracy, number> &
  Record<Gauge, number | null> & { intervals: Record<Accuracy, [number, number]> };

export interface Row extends Moment {
  scores?: Scores;
}

const BASELINES = ["pixels", "pca", "random"] as const;
// Scoring takes its time from training.
const PLAYING_GAP_MS = 1500;

/** The last scores of the run on show, which lag behind the picture while it plays. */
export const latest = signal<Row | null>(null);
/** For each recipe, the furthest step that has been scored. */
export const kept = signal<Record<string, Row>>({});

export const baselines = computed(() =>
  BASELINES.map((objective): Row => {
    const recipe = recipeOf({ ...settings.value, objective });
    return kept.value[idOf(recipe)] ?? { recipe, step: 0 };
  }),
);

export function forgetRuns(): void {
  kept.value = Object.fromEntries(
    Object.entries(kept.value).filter(([, row]) => !row.recipe.steps),
  );
}

export async function score({ recipe, step }: Moment, signal?: AbortSignal): Promise<Row> {
  const known = kept.peek()[idOf(recipe)];
  if (known?.step === step) return known;
  const scores = await ask<Scores>("images", "score", { recipe, step }, { signal });
  const row = { recipe, step, scores };
  // A run that has taken no step is the untrained baseline over again.
  const before = kept.peek()[idOf(recipe)]?.step ?? (recipe.steps ? 0 : -1);
  if (step > before) kept.value = { ...kept.peek(), [idOf(recipe)]: row };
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
