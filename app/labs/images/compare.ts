/** Compare all: every objective in turn, under the settings that they share. */
import { computed, signal } from "@preact/signals";
import { endOf, idOf, NAMES, recipeOf, type Settings } from "../../runs/recipe";
import { kept, settled } from "./scoring";
import { frame, goTo, isAt, pause, reached, settings } from "./state";

interface Tour {
  runs: Settings[];
  done: number;
  began: number;
}

const tour = signal<Tour | null>(null);

export const comparison = computed(() => {
  if (!tour.value) return null;
  const { runs, done, began } = tour.value;
  const share = (done + Math.min(1, reached.value / runs[done].steps)) / runs.length;
  const spent = (performance.now() - began) / 1000;
  const seconds = share > 0.01 ? (spent * (1 - share)) / share : null;
  return { number: done + 1, total: runs.length, share, seconds };
});

export function cancelComparison(): void {
  tour.value = null;
  pause();
}

/** Ends as soon as the reader does anything else with the run. Finished rows stay. */
export async function compareAll(): Promise<void> {
  const runs = NAMES.map(
    (objective): Settings => ({ ...settings.value, objective, without: "none" }),
  ).filter((run) => {
    const recipe = recipeOf(run);
    return (kept.value[idOf(recipe)]?.step ?? 0) < endOf(recipe);
  });
  const began = performance.now();
  for (const [done, run] of runs.entries()) {
    const mine = { runs, done, began };
    tour.value = mine;
    goTo({ ...settings.value, objective: run.objective, without: "none" }, run.steps);
    await settled().catch(() => {}); // the reader has been told
    if (tour.value !== mine) return;
    if (!isAt(frame.value, recipeOf(run), run.steps)) break;
  }
  tour.value = null;
}
