/** Keeps the rows of trained runs in this browser, so that a reload finds them. */
import type { Signal } from "@preact/signals";
import { IMAGES } from "../../generated/settings";
import { DEFAULTS, idOf, recipeOf, STEP } from "../../runs/recipe";
import { readSettings } from "../../shell/settings";
import { onStoredElsewhere, readStored, store } from "../../shell/storage";
import { ACCURACIES, GAUGES, isTrained, type Row, type Rows, rowsById } from "./rows";

const VERSION = 1;
// A release that computes differently neither shows these rows nor overwrites them.
const NAME = `scoreboard.numerics${IMAGES.NUMERICS_VERSION}`;

export function keepRowsInBrowser(kept: Signal<Rows>): void {
  const trained = () => Object.values(kept.peek()).filter(isTrained);
  let inStep = "";
  const load = () => {
    const stored = readStored(NAME, VERSION);
    const rows = Array.isArray(stored) ? stored.filter(isSound) : [];
    const baselines = Object.values(kept.peek()).filter((row) => !isTrained(row));
    inStep = JSON.stringify(rows);
    kept.value = rowsById([...baselines, ...rows]);
  };
  load();
  // Otherwise a second tab would write back what was forgotten, or overwrite what was added.
  onStoredElsewhere(NAME, VERSION, load);
  kept.subscribe(() => {
    const now = JSON.stringify(trained());
    // Where they cannot be stored, they last as long as the page. Each can be trained again.
    if (now !== inStep) store(NAME, VERSION, trained());
    inStep = now;
  });
}

function isSound(stored: unknown): stored is Row {
  const { recipe, step, scores } = Object(stored);
  const legal = readSettings(IMAGES.settings, Object(recipe), () => {});
  const isInterval = (ends: unknown) =>
    Array.isArray(ends) && ends.length === 2 && ends.every(isShare);
  return (
    idOf(recipe) === idOf(recipeOf({ ...DEFAULTS, ...legal })) &&
    isTrained({ recipe, step }) &&
    Number.isInteger(step) &&
    step > 0 &&
    step <= STEP.high &&
    ACCURACIES.every((name) => isShare(scores?.[name]) && isInterval(scores.intervals?.[name])) &&
    GAUGES.every((name) => scores[name] === null || Number.isFinite(scores[name]))
  );
}

function isShare(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value <= 1;
}
