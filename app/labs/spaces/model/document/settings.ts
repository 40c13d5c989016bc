/** The lab's settings, grouped by the effect that each is declared with. */
import { SPACES } from "../../../../generated/settings";
import { stepUpTo } from "../../../../shell/run-keys";
import {
  applies,
  keysWithEffect as declaredWith,
  defaultsOf,
  isImplied,
  type Keys,
  type LinkKeys,
  pick,
  readValue,
  type ValuesOf,
} from "../../../../shell/settings";

type Declared = typeof SPACES.settings;

export type Settings = ValuesOf<Declared>;
export type SettingKey = keyof Settings;

type Effect = Declared[SettingKey]["effect"];
export type KeyWith<E extends Effect> = {
  [K in SettingKey]: Declared[K]["effect"] extends E ? K : never;
}[SettingKey];

export const DEFAULTS = defaultsOf(SPACES.settings);

export const STEP = stepUpTo(SPACES.MAX_STEP);

export function keysWithEffect<E extends Effect>(...effects: E[]): KeyWith<E>[] {
  return declaredWith(SPACES.settings, ...effects) as KeyWith<E>[];
}

/** Those that decide the weights at each step. */
export const RUN_KEYS = keysWithEffect("data", "net", "course");

/** Those that apply from a step on. Setting one in mid-run is a change in the run. */
export const COURSE_KEYS = keysWithEffect("course");

/** Those that choose φ. */
export const MAP_KEYS = keysWithEffect("map").filter((key) => key !== "line");

/** Whether the reader's Python has parameters to train, or is a fixed map. */
export function hasParameters(phi: string): boolean {
  return /^(def +)?init *[(=]/m.test(phi);
}

/** The reader's Python while it is trained in place of the net, and else "". */
export function trainedCode({ map, phi }: Settings): string {
  return map === "code" && hasParameters(phi) ? phi : "";
}

/** Whether the view on show is about the built-in net alone. */
export function isOfNet({ view }: Settings): boolean {
  return view !== "panels" && view !== "curve";
}

/** Whether Train moves the map on show. */
export function isLearned(settings: Settings): boolean {
  return settings.map === "net" || trainedCode(settings) !== "";
}

/** Whether the built-in net trains under a penalty or dropout. */
export function isRegularised(settings: Settings): boolean {
  const { l1, l2, dropout } = applying(settings);
  return !trainedCode(settings) && !!(l1 || l2 || dropout);
}

/** Those that count beside the others. */
export function applying(settings: Settings): LinkKeys {
  const keys = Object.keys(settings) as SettingKey[];
  return pick(
    settings,
    keys.filter((key) => applies(SPACES.settings[key], settings)),
  );
}

/** Those that a link has to name. */
export function spelledOut(settings: Settings): LinkKeys {
  const named = Object.entries(applying(settings));
  return Object.fromEntries(
    named.filter(([key, value]) => !isImplied(SPACES.settings[key as SettingKey], value)),
  );
}

/** Whether link keys, not yet checked, ask for the reader's table. */
export function asksForOwn({ data }: Keys): boolean {
  return readValue(SPACES.settings.data, data) === "own";
}
