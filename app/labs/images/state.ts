/** What the reader has asked for, and the frame that last answered. */
import { batch, computed, signal } from "@preact/signals";
import { ask } from "../../engine/client";
import { until } from "../../engine/until";
import {
  DEFAULTS,
  endOf,
  idOf,
  type Moment,
  type Recipe,
  recipeOf,
  type Settings,
  withKeys,
} from "../../runs/recipe";
import { explain } from "../../shell/i18n";
import { notify } from "../../shell/notices";
import { nextPaint } from "../../shell/paint-clock";
import { throwIt } from "../../shell/settings";
import type { Window } from "../../views/plane/marks";

export interface Frame extends Moment {
  dim: number;
  /** Whether the picture is of z / ‖z‖. */
  directions: boolean;
  /** The test digits, on the plane of the picture. */
  xy: Float32Array;
  window: Window;
  /** For each term of the loss, pairs of a step and a value. */
  curves: Record<string, Float32Array>;
  overflows: number;
}

// How long Python trains between frames, which is also how long Pause can take to show.
const PLAYING_SECONDS = 0.09;
const SEEKING_SECONDS = 0.4;

export const settings = signal(DEFAULTS);
const recipeId = computed(() => idOf(recipeOf(settings.value)));
/** The same object for as long as no number is affected. */
export const recipe = computed((): Recipe => JSON.parse(recipeId.value));
/** The step that the run is on its way to, or at. */
export const goal = signal(0);
export const playing = signal(false);
export const frame = signal<Frame | null>(null);
export const failure = signal<unknown>(null);
const asking = signal(false);
let stopping = false;

export function isAt(moment: Moment | null, wanted: Recipe, step?: number): boolean {
  return !!moment && idOf(moment.recipe) === idOf(wanted) && (step ?? moment.step) === moment.step;
}

/** The step of the frame, if that belongs to the current run. */
export const reached = computed(() =>
  isAt(frame.value, recipe.value) ? (frame.value?.step ?? 0) : 0,
);
export const step = computed(() => (playing.value ? reached.value : goal.value));
const isStale = computed(() => !isAt(frame.value, recipe.value, goal.value));
export const atRest = computed(() => !isStale.value && !asking.value);
export const running = computed(
  () => playing.value || (goal.value > 0 && isStale.value && !failure.value),
);

/** Without a step, another recipe starts from 0, and goes on playing if the last one was. */
export function goTo(next: Settings, to?: number): void {
  const before = recipe.peek();
  batch(() => {
    settings.value = next;
    if (to === undefined && recipe.peek() === before) return;
    const end = endOf(recipe.peek());
    playing.value &&= to === undefined && end > 0;
    goal.value = playing.value ? end : end && (to ?? 0);
    stopping = false;
  });
  catchUp();
}

export function change(keys: Partial<Settings>): void {
  goTo(withKeys(settings.peek(), keys, throwIt).settings);
}

export function pause(): void {
  if (!running.peek()) return;
  stopping = true;
  batch(() => {
    goal.value = Math.min(goal.value, reached.value);
    playing.value = false;
  });
}

/** Trains to the end of the run, from the start if it is there already. */
export function toggleTraining(): void {
  const end = endOf(recipe.peek());
  if (running.peek() || !end) {
    pause();
    return;
  }
  stopping = false;
  batch(() => {
    if (reached.value >= end) frame.value = null;
    goal.value = end;
    playing.value = true;
  });
  catchUp();
}

/** Resolves once the frame is that of the settings. While the run plays, any step will do. */
export async function shown(): Promise<void> {
  catchUp();
  await until(() => atRest.value || !!failure.value || (playing.value && reached.value > 0));
  if (failure.peek()) throw failure.peek();
}

/** At most one frame is in flight. */
export async function catchUp(): Promise<void> {
  if (asking.peek()) return;
  failure.value = null;
  asking.value = true;
  try {
    while (isStale.peek()) {
      await nextFrame();
      await nextPaint(playing);
    }
  } catch (error) {
    failure.value = error;
    if (frame.peek()) notify(() => explain(error));
  }
  batch(() => {
    playing.value = false;
    asking.value = false;
  });
}

async function nextFrame(): Promise<void> {
  const [asked, from] = [recipe.peek(), reached.peek()];
  // The first steps change the most, so they are shown one by one.
  const step = playing.peek() ? Math.min(goal.peek(), from + 1 + (from >> 3)) : goal.peek();
  const seconds = playing.peek() ? PLAYING_SECONDS : SEEKING_SECONDS;
  const answer = await ask<Frame>("images", "show", { recipe: asked, step, seconds });
  batch(() => {
    // Going back to the step at which Pause was pressed would mean training again from 0.
    if (stopping && asked === recipe.peek()) goal.value = answer.step;
    stopping = false;
    frame.value = { ...answer, recipe: asked };
  });
}
