import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Key } from "./i18n";
import { type PageSettings, page } from "./page";
import type { Keys, LinkKeys, Refuse } from "./settings";

/** A key of Present. */
export interface Shortcut {
  /** Values of `event.code`, which depend on neither the layout nor the input language. */
  codes: string[];
  label: Key;
  act(): void;
  /** Whether it goes on acting while it is held down. */
  repeats?: boolean;
}

export interface MeasureOptions {
  signal: AbortSignal;
  /** Hears the share that is done. */
  onProgress?: (share: number) => void;
}

/** All that the shell knows of a lab. */
export interface Lab {
  View: ComponentType;
  /** What the strip says while it shows no lesson. */
  Caption?: ComponentType;
  /** The buttons at the end of the lesson strip. */
  References: ComponentType;
  /** Shown under the link in Share, for what the link cannot carry. */
  LinkNote?: ComponentType;
  shortcuts?: Shortcut[];
  /** What the clicker does while no lesson is showing. */
  turn?(by: number): void;
  /** Every link key that the lab takes. */
  keys: readonly string[];
  /** What the reader knows a link key as: the label of its control. */
  nameOf?(key: string): string;
  /** Takes in what is still being typed. False if some of it cannot be read. */
  acceptTyping?(): Promise<boolean>;
  /** The settings in force, by link key. */
  settings(): LinkKeys;
  /** The keys that restore what is showing. */
  link(): LinkKeys;
  /** The same for step 0, where that takes more than setting `step`. */
  linkToStart?(): LinkKeys;
  /** The keys that outlast a move to another lesson step. */
  lasting?(): LinkKeys;
  /** The data on show, by the value that a step's `data` has for it. */
  data?(): string;
  /** Values that a link need not spell out, because they change no number. */
  unspoken: LinkKeys;
  /** Start afresh from these keys and the defaults. */
  restore(keys: Keys, refuse: Refuse): void;
  /** Check these keys, throwing at a bad one, and give back the function that applies them. */
  prepare(keys: Keys, options: { afresh: boolean }): Promise<() => void>;
  /** Resolves once the page shows the outcome of all that was asked. */
  settled(): Promise<void>;
  /** True while the lab changes by itself. */
  running: ReadonlySignal<boolean>;
  /** True while its work is cancelled or has failed. A lesson does not read it then. */
  halted?: ReadonlySignal<boolean>;
  /** Stop changing by itself, and keep the run: the reader has gone to another lab. */
  pause?(): void;
  run(steps?: unknown): Promise<void>;
  read(): Promise<object>;
  /** Values beyond `read()` that a lesson step can name. A step follows the signals they read. */
  measures?: Record<string, (options: MeasureOptions) => Promise<object | null>>;
  /** Take the user's files, with the default choices. Throws, changing nothing, at a bad one. */
  open?(files: File[]): Promise<void>;
  /** The runs that the reader has made here, for another lab to offer. */
  runs?(): { recipe: LinkKeys; step: number }[];
  /** Only on the stand-in for a lab that has not been fetched. */
  load?(): Promise<Lab>;
}

export type LabName = PageSettings["lab"];

export const labs = new Map<LabName, Lab>();
const registrations = signal(0);

export function registerLab(name: LabName, lab: Lab): void {
  labs.set(name, lab);
  registrations.value++;
}

export const currentLab = computed(() => {
  registrations.value;
  return labs.get(page.value.lab) as Lab;
});

/** The lab itself, fetched if need be. */
export async function loadLab(name: LabName): Promise<Lab> {
  const lab = labs.get(name) as Lab;
  return lab.load?.() ?? lab;
}

/** Wakes each lab as it is shown, and pauses the one that is left. */
export function followLab(): void {
  effect(() => {
    const lab = currentLab.value;
    untracked(() => lab.settled().catch(() => {})); // a lab reports its own failures
    return () => lab.pause?.();
  });
}
