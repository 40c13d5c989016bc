/** The lab as the shell and `window.unfold` see it. */
import "./images.css";
import { ask } from "../../engine/client";
import { Problem } from "../../engine/problem";
import { IMAGES } from "../../generated/settings";
import { settingName } from "../../runs/names";
import { DECLARATIONS, DEFAULTS, endOf, STEP, VIEW_KEYS, withKeys } from "../../runs/recipe";
import type { Lab } from "../../shell/lab";
import { pick, readValue, refusal, throwIt } from "../../shell/settings";
import { Images } from "./Images";
import { Caption, References } from "./References";
import { baselines, kept, score, settled } from "./scoring";
import {
  frame,
  goTo,
  isAt,
  pause,
  recipe,
  running,
  settings,
  shown,
  step,
  toggleTraining,
} from "./state";
import { newWeights, stepOnce } from "./Toolbar";

export const lab: Lab = {
  View: Images,
  Caption,
  References,
  shortcuts: [
    { codes: ["Space", "KeyT"], label: "present.key.train", act: toggleTraining },
    { codes: ["KeyS"], label: "present.key.step", act: stepOnce, repeats: true },
    { codes: ["KeyN"], label: "common.new_weights", act: newWeights },
  ],
  keys: Object.keys(DECLARATIONS),
  nameOf: settingName,
  unspoken: pick(DEFAULTS, VIEW_KEYS),
  running,
  pause,
  runs: () => Object.values(kept.value).filter(({ step }) => step > 0),
  settled,
  settings: () => ({ ...settings.value, step: step.value }),
  link: () => ({
    // The baselines stand on the scoreboard under every objective.
    ...Object.assign({}, ...baselines.value.map(({ recipe }) => recipe), recipe.value),
    step: step.value,
    numerics: IMAGES.NUMERICS_VERSION,
    ...pick(settings.value, VIEW_KEYS),
  }),

  restore(keys, refuse) {
    const next = withKeys(DEFAULTS, keys, refuse);
    goTo(next.settings, next.step ?? 0);
  },

  async prepare(keys, { afresh }) {
    const next = withKeys(afresh ? DEFAULTS : settings.value, keys, throwIt);
    return () => goTo(next.settings, next.step ?? (afresh ? 0 : undefined));
  },

  /** A baseline takes no steps. */
  async run(steps) {
    const room = { ...STEP, high: STEP.high - step.value };
    const count = steps == null ? null : readValue(room, steps);
    if (count === undefined) throw refusal("n", room);
    if (step.value === frame.value?.step) pause();
    await shown();
    const [asked, end] = [recipe.value, endOf(recipe.value)];
    const target = end && (count === null ? Math.max(end, step.value) : step.value + Number(count));
    goTo(settings.value, Math.min(target, STEP.high));
    await settled();
    if (!isAt(frame.value, asked, target)) throw new Problem("common.interrupted", {});
  },

  async read() {
    const state = await ask<object>("images", "read", { recipe: recipe.value, step: step.value });
    const rows = await Promise.all(baselines.value.map((row) => score(row)));
    const entries = rows.map(({ recipe, scores }) => [recipe.objective, structuredClone(scores)]);
    return { ...state, baselines: Object.fromEntries(entries) };
  },
};
