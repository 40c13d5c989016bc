/** The settings of Learn from images, and the part of them that decides the numbers. */
import { Problem } from "../engine/problem";
import { IMAGES } from "../generated/settings";
import { NUMERICS, warnOfOtherNumerics } from "../shell/numerics";
import {
  defaultsOf,
  type Keys,
  pick,
  type Refuse,
  readSettings,
  refusal,
  type ValuesOf,
} from "../shell/settings";

export type Settings = ValuesOf<typeof IMAGES.settings>;
export type SettingKey = keyof Settings;
export type ObjectiveName = Settings["objective"];

/** The settings that change the numbers under one objective. */
export type Recipe = Partial<Settings> & Pick<Settings, "digits" | "objective">;

interface Objective {
  family: (typeof IMAGES.objectives)[ObjectiveName]["family"];
  keys: readonly SettingKey[];
  switches: readonly Settings["without"][];
}

export const OBJECTIVES: Record<ObjectiveName, Objective> = IMAGES.objectives;
export const NAMES = Object.keys(OBJECTIVES) as ObjectiveName[];
export const DEFAULTS = defaultsOf(IMAGES.settings);
/** Where a slider for the size of z stops. */
export const DIMS = [2, 3, 4, 8, 16, 32, 64];
export const STEP = {
  kind: "integer",
  default: 0,
  low: 0,
  high: IMAGES.MAX_STEP,
  effect: "nothing",
} as const;

export const DECLARATIONS = { ...IMAGES.settings, step: STEP, numerics: NUMERICS };

export const VIEW_KEYS = (Object.keys(DEFAULTS) as SettingKey[]).filter(
  (key) => IMAGES.settings[key].effect === "nothing",
);

export function recipeOf(settings: Settings): Recipe {
  return pick(settings, OBJECTIVES[settings.objective].keys);
}

/** Equal for equal recipes, since the keys always come in one order. */
export function idOf(recipe: Recipe): string {
  return JSON.stringify(recipe);
}

/** The step at which a run ends. A baseline takes none. */
export function endOf(recipe: Recipe): number {
  return recipe.steps ?? 0;
}

/** The settings after these keys, and the step if they name one. */
export function withKeys(before: Settings, keys: Keys, refuse: Refuse) {
  const { step, numerics, ...given } = readSettings(DECLARATIONS, keys, refuse);
  const settings = { ...before, ...given };
  // A switch belongs to its objective, and does not carry over to the next.
  if (settings.objective !== before.objective && !given.without) settings.without = "none";
  const { switches } = OBJECTIVES[settings.objective];
  if (settings.without !== "none" && !switches.includes(settings.without)) {
    const choices = switches.length ? switches : ["none"];
    refuse(refusal("without", { ...IMAGES.settings.without, choices }));
    settings.without = "none";
  }
  if (!/^(([0-9a-v]{2})+(-(?!$)|$))*$/.test(settings.drawing)) {
    refuse(new Problem("images.bad_drawing", { setting: "drawing" }));
    settings.drawing = "";
  }
  warnOfOtherNumerics(numerics, IMAGES.NUMERICS_VERSION);
  return { settings, step };
}

/** A recipe at one of its steps. */
export interface Moment {
  recipe: Recipe;
  step: number;
}

/** In a link to Evaluate these have keys of their own. The details share one. */
const HEADLINE = ["digits", "objective", "dim"];

export function formatDetails(recipe: Recipe): string {
  const details = Object.entries(recipe).filter(([key]) => !HEADLINE.includes(key));
  return details.map((pair) => pair.join(":")).join();
}

/** The link keys that name this run as the source in Evaluate. */
export function sourceKeys({ recipe, step }: Moment) {
  const { digits, objective: source, dim = DEFAULTS.dim } = recipe;
  return { digits, source, dim, whiten: 0, recipe: formatDetails(recipe), step };
}

/** Their values are not yet checked. Null unless each is a setting of this objective. */
export function parseDetails(text: string, objective: ObjectiveName): Keys | null {
  const pairs = text ? text.split(",").map((pair) => pair.trim().split(":")) : [];
  const known: string[] = OBJECTIVES[objective].keys.filter((key) => !HEADLINE.includes(key));
  const isValid = pairs.every((pair) => pair.length === 2 && known.includes(pair[0]));
  return isValid ? Object.fromEntries(pairs) : null;
}
