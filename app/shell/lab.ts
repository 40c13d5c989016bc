import { computed, effect, signal, untracked } from "@preact/signals";
import type { ComponentType } from "preact";
import type { JobOptions } from "../engine/client";
import type { FileKind } from "./file-router";
import type { Key } from "./i18n";
import { type PageSettings, page } from "./page";
import type { Declarations, Keys, LinkKeys, Refuse } from "./settings";

/** A key of Present. */
export interface Shortcut {
  /** Values of `event.code`, which depend on neither the layout nor the input language. */
  codes: string[];
  label: Key;
  act(code: string): void;
  /** Whether it goes on acting while it is held down. */
  repeats?: boolean;
}

/** Link keys that have been read, and are not yet in force. */
export interface Prepared {
  /** Throws at what only Python or storage can find wrong. A link does not wait for it. */
  check?(): Promise<unknown>;
  apply(): void;
}

/** A claim of the tour, with the keys that it sets the lab up by. */
export interface Claim {
  id: string;
  setup: LinkKeys;
}

/** What takes the place of a claim's own title, text or button. */
export interface Remark {
  title?: string;
  text?: string;
  offer?: { label: string; act(): void };
}

/** A text in starters.json, with what to write for each `$key` in it. Or a text of its own. */
export interface Starter {
  name: string;
  label: string;
  values?: Record<string, unknown>;
  text?(): Promise<string>;
}

/** A place in a lab for the reader's Python. */
export interface Slot {
  /** The text that the lab is using, or "". */
  inForce(): string;
  /** False while the lab keeps that text, but shows something else. */
  isOnShow?(): boolean;
  /** Closes whatever cannot share the screen with the editor. */
  beforeEdit?(): void;
  /** The one for what is on show comes first. */
  starters(): Starter[];
  /** Rejects at a fault in the text, and changes nothing. */
  check(text: string, options: JobOptions<never>): Promise<unknown>;
  put(text: string): void;
  /** Goes back to what is built in: to this starter's, if it stands for something. */
  withdraw(starter?: string): void;
}

export interface ShareSectionProps {
  /** The link that others get for these keys of the lab, with no lesson and nothing hidden. */
  linkTo(keys: LinkKeys): string;
}

/** All that the shell knows of a lab. */
export interface Lab {
  View: ComponentType;
  /** What the strip says while it shows no lesson. */
  Caption?: ComponentType;
  /** Keeps the tour true to what is on show, and offers the next thing to try. */
  remark?(claim: Claim): Remark | undefined;
  /** The buttons at the end of the lesson strip. */
  References: ComponentType;
  /** Shown under the link in Share, for what the link cannot carry. */
  LinkNote?: ComponentType;
  /** Whether a link only refers to data in this browser, and so would open another run elsewhere. */
  outgrowsLink?(): boolean;
  /** A section of its own in Share. */
  ShareSection?: ComponentType<ShareSectionProps>;
  shortcuts?: Shortcut[];
  /** What the clicker does while no lesson is showing. */
  turn?(by: number): void;
  /** Every link key that the lab takes. */
  declarations: Declarations;
  /** The keys that restore what is showing, or the start of its run. */
  link(at?: "start"): LinkKeys;
  /** A key's value spelled out, where a link may have it packed, or only refer to it. */
  inFull?(key: string, value: string): string;
  /** The data on show, by the value that a step's `data` has for it. */
  data?(): string;
  /** Reads keys on top of the defaults, or of what is in force. */
  prepare(keys: Keys, over: "defaults" | "current", refuse: Refuse): Prepared;
  /** Resolves once the page shows the outcome of all that was asked. */
  settled(): Promise<void>;
  /** Whether it changes by itself, rests, or has had its work cancelled or failed. Reads signals. */
  activity(): "running" | "resting" | "halted";
  /** Stop changing by itself, and keep the run: the reader has gone to another lab. */
  pause?(): void;
  run(steps?: unknown): Promise<void>;
  read(): Promise<{ settings: LinkKeys }>;
  /** The map on show at a script's points, if the lab has one of the plane. */
  transform?(points: unknown): Promise<unknown>;
  /** Values beyond `read()` that a lesson step can name. A step follows the signals they read. */
  measures?: Record<string, (options: JobOptions<number>) => Promise<object | null>>;
  /** Takes the files that app/file-kinds.ts sends it, and comes on show with them. */
  open?: FileKind["open"];
  slots?: Record<string, Slot>;
}

export type LabName = PageSettings["lab"];

const labs = signal<Partial<Record<LabName, Lab>>>({});
const loaders = new Map<Lab, () => Promise<Lab>>();

/** With `load`, it only stands in for a lab that has not been fetched. */
export function registerLab(name: LabName, lab: Lab, load?: () => Promise<Lab>): void {
  if (load) loaders.set(lab, load);
  labs.value = { ...labs.peek(), [name]: lab };
}

export const currentLab = computed(() => labs.value[page.value.lab] as Lab);
export const activity = computed(() => currentLab.value.activity());
export const isRunning = computed(() => activity.value === "running");

/** While set, the labs replay runs that are not the reader's, and neither keep nor list them. */
export const isBorrowed = signal(false);

/** The lab itself, fetched if need be. */
export async function loadLab(name: LabName): Promise<Lab> {
  const lab = labs.peek()[name] as Lab;
  return loaders.get(lab)?.() ?? lab;
}

/** The keys in force that outlast a move to another lesson step or file. */
export function lastingKeys({ link, declarations }: Lab): LinkKeys {
  return Object.fromEntries(Object.entries(link()).filter(([key]) => declarations[key]?.lasting));
}

/** Wakes each lab as it is shown, and pauses the one that is left. */
export function followLab(): void {
  effect(() => {
    const lab = currentLab.value;
    untracked(() => lab.settled().catch(() => {})); // a lab reports its own failures
    return () => lab.pause?.();
  });
}
