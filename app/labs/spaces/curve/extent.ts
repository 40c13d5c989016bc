/** How far the loss curve reaches, in steps and in loss. */
import { computed, effect, signal } from "@preact/signals";
import type { Curve } from "../../../generated/py/labs/spaces/curve";
import { configOf } from "../model/document/document";
import { pins } from "../model/pin";
import { type Frame, furthest, printedFrame } from "../model/state";

export const lastStep = computed(() =>
  Math.max(furthest.value, ...pins.value.map(({ step }) => step)),
);

const longest = signal<Frame | null>(null);

/** After a rewind, the curve as far as this run had come. */
export const ghost = computed(() => {
  const [now, then] = [printedFrame.value, longest.value];
  if (!now || !then || configOf(then.document) !== configOf(now.document)) return null;
  return now.step < then.step && then.step <= furthest.value ? then.curve : null;
});

effect(() => {
  if (printedFrame.value && !ghost.value) longest.value = printedFrame.value;
});

// Few round values, so that the scale seldom changes while a curve grows.
const CEILINGS = [1, 1.5, 2, 3, 4, 6, 8, 10, 15, 20, 30, 50, 100];
const EARLY = 0.1;

/** The first tenth of a curve may leave the chart: a huge early loss would flatten the rest. */
function highestOf({ steps, train, test }: Curve): number {
  const from = EARLY * steps[steps.length - 1];
  const reachesIn = (i: number) => (steps[i + 1] ?? Infinity) > from;
  const losses = Array.from(steps).flatMap((_, i) => (reachesIn(i) ? [train[i], test[i]] : []));
  return Math.max(0, ...losses.filter(Number.isFinite));
}

/** Likewise a run that has blown up, beside one that has not. */
export function ceiling(curves: Curve[]): number {
  const heights = curves.map(highestOf);
  const tame = heights.filter((height) => height <= CEILINGS[CEILINGS.length - 1]);
  const highest = Math.max(0, ...(tame.length ? tame : heights));
  const power = Math.floor(Math.log10(highest));
  const large = [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`));
  return [...CEILINGS, ...large].find((value) => value >= highest) ?? highest;
}
