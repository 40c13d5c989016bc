/** A row of the scoreboard: a run at one step, with its scores. */
import { idOf, type Moment } from "../../runs/recipe";

export const ACCURACIES = ["probe", "knn", "few_shot"] as const;
export const GAUGES = ["spread", "effective_rank", "alignment", "uniformity"] as const;
type Accuracy = (typeof ACCURACIES)[number];
export type Gauge = (typeof GAUGES)[number];
export type Scores = Record<Accuracy, number> &
  Record<Gauge, number | null> & {
    intervals: Record<Accuracy, [number, number]>;
    /** Of the probe. A row stored by an earlier release does not say. */
    converged?: boolean;
  };

export interface Row extends Moment {
  scores?: Scores;
}

/** By the id of the recipe, the oldest first. */
export type Rows = Record<string, Row>;

export function rowsById(rows: Row[]): Rows {
  return Object.fromEntries(rows.map((row) => [idOf(row.recipe), row]));
}

/** False for a baseline. */
export function isTrained({ recipe }: Row): boolean {
  return Boolean(recipe.steps);
}
