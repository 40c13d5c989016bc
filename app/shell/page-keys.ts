/** Reading the page's own link keys. A lesson's step among them brings the keys that set it up. */
import generated from "../generated/lessons.json";
import { PAGE } from "../generated/settings";
import { PAGE_DEFAULTS, type PageSettings } from "./page";
import { type Keys, type LinkKeys, type Refuse, readSettings } from "./settings";

export type Place = Pick<PageSettings, "lesson" | "lesson_step">;

/** All that the shell knows of a lesson's step. */
export interface Setup {
  lab: PageSettings["lab"];
  setup: LinkKeys;
}

const LESSONS = generated.outlines as unknown as { steps: Setup[] }[];

/** A lesson opens at its first step, and the tour at the one that the first screen shows. */
export function startOf(number: number): Place {
  return { lesson: number, lesson_step: number ? 1 : PAGE_DEFAULTS.lesson_step };
}

/** The page's settings among these keys. How many steps there are depends on the lesson. */
export function readPageKeys(keys: Keys, from: Place, refuse: Refuse): Partial<PageSettings> {
  const { lesson, lesson_step, ...others } = PAGE.settings;
  const opened = readSettings({ lesson: { ...lesson, high: LESSONS.length - 1 } }, keys, refuse);
  const number = opened.lesson ?? from.lesson;
  const steps = { lesson_step: { ...lesson_step, high: LESSONS[number].steps.length } };
  return {
    ...readSettings(others, keys, refuse),
    ...(number !== from.lesson && startOf(number)),
    ...readSettings(steps, keys, refuse),
  };
}

/** How the step that these keys lead to begins, unless they ask for another lab than its own. */
export function setupFor(given: Partial<PageSettings>, from: Place): Setup | undefined {
  const { lesson, lesson_step } = { ...from, ...given };
  const found = LESSONS[lesson].steps[lesson_step - 1];
  return (given.lab ?? found.lab) === found.lab ? found : undefined;
}
