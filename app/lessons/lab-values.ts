/** Reading a step's values from the lab. */
import type { JobOptions } from "../engine/client";
import { currentLab } from "../shell/lab";
import { formatKeys, parseKeys } from "../shell/link";
import { page } from "../shell/page";
import { readState } from "../shell/scripting";
import { isImplied, type LinkKeys } from "../shell/settings";
import type { Result, Values } from "./outcomes";
import type { Step } from "./outline";

/** The settings that the step relies on and that have been changed, as they should be. */
export function strayed(step: Step): LinkKeys {
  if (page.value.lab !== step.lab) return { lab: step.lab };
  const { link, declarations, inFull = (_, value) => value } = currentLab.value;
  const now = link();
  // A lab that is still loading declares nothing, and has not read its keys yet.
  const changed = ([key, value]: [string, unknown]) =>
    key in declarations && key in now && inFull(key, `${now[key]}`) !== inFull(key, `${value}`);
  return Object.fromEntries(Object.entries(step.kept ?? {}).filter(changed));
}

/** What the step asks of the lab beyond `unfold.read()`, under the name that it asks by. */
export async function measure(
  { measure: name }: Step,
  options: JobOptions<number>,
): Promise<object> {
  return name ? { [name]: await currentLab.value.measures?.[name]?.(options) } : {};
}

/** The keys that replay what the lab shows. */
export function labLink(): string {
  const { link, declarations } = currentLab.value;
  const keys = Object.entries(link()).filter(
    ([key, value]) => !isImplied(declarations[key], value),
  );
  return formatKeys(Object.fromEntries(keys));
}

/** Whether the lab still shows the attempt that gave this result. */
export function isOnShow({ link = "" }: Result): boolean {
  const { link: now, declarations } = currentLab.value;
  const keys = now();
  return Object.entries(parseKeys(link)).every(
    ([key, value]) => declarations[key]?.lasting || value === `${keys[key] ?? value}`,
  );
}

export async function observe(step: Step, measured: Promise<object>): Promise<Result> {
  const link = labLink();
  const state = Object.assign({}, ...(await Promise.all([readState(), measured])));
  return { values: valuesIn(state, step), link };
}

export function valuesIn(state: unknown, step: Step): Values {
  const values = Object.entries(step.values).map(([name, path]) => [name, valueAt(state, path)]);
  return Object.fromEntries(values);
}

function valueAt(state: unknown, path: string): Values[string] {
  const value = path.split(".").reduce((part, key) => Object(part)[key], state);
  return typeof value === "number" || typeof value === "string" ? value : null;
}
