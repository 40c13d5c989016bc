/** The values that a goal can be about, by the names that they have in their lab. */
import { CONCEPTS, EVALUATE } from "../../generated/settings";
import { type Key, t } from "../../shell/i18n";
import type { Lab } from "../../shell/lab";
import { labelOf } from "../../shell/setting-words";
import { applies, type Declaration, defaultsOf, type Keys } from "../../shell/settings";
import type { DraftLesson, DraftStep } from "./draft";

export interface NamedValue {
  /** Its place in `unfold.read()`. */
  path: string;
  label: string;
  /** Whether it is printed, and typed, as a percentage. */
  isShare?: boolean;
}

interface Printed {
  scores: readonly string[];
  printed: Record<string, unknown>;
}

const SETTING = "settings.";
const SPLITS = ["test_accuracy", "train_accuracy"] as const;
const ON_IMAGES = ["probe", "knn", "few_shot"] as const;
const GAUGES = ["spread", "effective_rank", "alignment", "uniformity"] as const;
const SHARES = ["probe", "knn", "precision", "recall", "purity"] as const;
const OTHER_SCORES = [
  "map",
  "ndcg",
  "ari",
  "nmi",
  "nll",
  "brier",
  "ece",
  "effective_rank",
] as const;

const share = (path: string, ...words: string[]) => ({
  path,
  label: words.join(": "),
  isShare: true,
});

function inSpaces({ map }: Keys): NamedValue[] {
  const maps = new Set([String(map), "formula", "net", "raw", "polar", "product"]);
  const line = t("teaching.value.line");
  return [
    ...[...maps].flatMap((name) =>
      SPLITS.map((split) =>
        share(
          `scoreboard.${name}.${split}`,
          t("teaching.value.probe", { map: t(`spaces.map.${name}` as Key) }),
          t(`rewind.score.${split}`),
        ),
      ),
    ),
    ...SPLITS.map((split) => share(`readout.${split}`, line, t(`rewind.score.${split}`))),
    { path: "readout.loss", label: `${line}: ${t("rewind.score.loss")}` },
  ];
}

function inImages(): NamedValue[] {
  const pixels = t("teaching.value.pixels");
  return [
    ...ON_IMAGES.map((name) => share(`scores.${name}`, t(`images.score.name.${name}`))),
    ...GAUGES.map((name) => ({ path: `scores.${name}`, label: t(`images.gauge.name.${name}`) })),
    ...ON_IMAGES.map((name) =>
      share(`baselines.pixels.${name}`, pixels, t(`images.score.name.${name}`)),
    ),
  ];
}

function inEvaluate({ view, experiment, k, versus }: Keys): NamedValue[] {
  if (view === "experiments") {
    const declared = (EVALUATE.experiments as Record<string, Printed>)[String(experiment)];
    return ofFigure(declared, "experiment.values", `evaluate.experiment.${experiment}`);
  }
  const scores = [...SHARES, ...OTHER_SCORES].map((name, i) => ({
    path: `scores.${name}`,
    label: t(`evaluate.score.name.${name}`, { k: Number(k) }),
    isShare: i < SHARES.length,
  }));
  const second = scores.map((one) => ({
    ...one,
    path: `comparison.${one.path}`,
    label: `B: ${one.label}`,
  }));
  const pictures = Object.entries({ pca: "PCA", tsne: "t-SNE", umap: "UMAP" }).map(
    ([key, name]) => ({
      path: `pictures.${key}.trustworthiness`,
      label: `${name}: ${t("evaluate.pictures.trustworthiness")}`,
    }),
  );
  const compares = versus !== EVALUATE.settings.versus.default;
  return [...scores, ...(compares ? second : []), ...(view === "pictures" ? pictures : [])];
}

function inConcepts({ figure }: Keys): NamedValue[] {
  const declared = (CONCEPTS.figures as Record<string, Printed>)[String(figure)];
  return ofFigure(declared, "values", `concepts.figure.${figure}`);
}

function ofFigure(declared: Printed | undefined, path: string, words: string): NamedValue[] {
  return (declared?.scores ?? []).map((name) => ({
    path: `${path}.${name}`,
    label: t(`${words}.score.${name}` as Key),
    isShare: declared?.printed[name] === "%",
  }));
}

const SCORES = { spaces: inSpaces, concepts: inConcepts, images: inImages, evaluate: inEvaluate };

/** The settings that count under this set-up, and that decide a number. */
export function settingsOf({ setup }: DraftStep, { declarations }: Lab): [string, Declaration][] {
  const keys: Keys = { ...defaultsOf(declarations), ...setup };
  const figure = (CONCEPTS.figures as Record<string, { keys: readonly string[] }>)[
    `${keys.figure}`
  ];
  return Object.entries(declarations).filter(([key, setting]) => {
    if (setup.lab === "concepts") return key === "figure" || figure?.keys.includes(key);
    const counts = setting.effect !== "nothing" || key === "experiment";
    return counts && key !== "numerics" && applies(setting, keys);
  });
}

/** With its key, since two settings can share a label, as a point's coordinates do. */
export function settingLabel(key: string, setting: Declaration): string {
  return `${labelOf(setting)} (${key})`;
}

/** The likeliest goal comes first. The lab must have been loaded, for its strings. */
export function valuesOf(step: DraftStep, lab: Lab): NamedValue[] {
  if (step.function) {
    const counts = ["right", "total"] as const;
    return counts.map((name) => ({ path: `check.${name}`, label: t(`teaching.value.${name}`) }));
  }
  const numeric = settingsOf(step, lab).filter(
    ([, { kind }]) => kind === "integer" || kind === "real",
  );
  return [
    ...SCORES[step.setup.lab]({ ...defaultsOf(lab.declarations), ...step.setup }),
    ...numeric.map(([key, one]) => ({ path: SETTING + key, label: settingLabel(key, one) })),
  ];
}

export function pathOf(name: string, { values }: DraftLesson): string {
  return Object.hasOwn(values, name) ? values[name] : SETTING + name;
}

/** What the lesson calls this value. It is added to the lesson's `values` if need be. */
export function nameFor(path: string, { values }: DraftLesson): string {
  const known = Object.keys(values).find((name) => values[name] === path);
  if (known) return known;
  const key = path.slice(SETTING.length);
  if (path.startsWith(SETTING) && !Object.hasOwn(values, key)) return key;
  let name = path.replace(/^scoreboard\.|_accuracy$/g, "").replaceAll(".", "_");
  while (Object.hasOwn(values, name)) name += "_";
  values[name] = path;
  return name;
}

/** What prints it in an outcome's text. */
export function slotFor({ path, isShare }: NamedValue, lesson: DraftLesson): string {
  return `{${nameFor(path, lesson)}${isShare ? "%" : ""}}`;
}
