/** The document says what is showing. With a step, it is all that Python needs. */
import { Problem } from "../../../../engine/problem";
import { SPACES } from "../../../../generated/settings";
import { pick } from "../../../../shell/settings";
import {
  type Change,
  type Edit,
  editsAtStart,
  formatDrawing,
  isEdit,
  isNewSetting,
  targetOf,
} from "./changes";
import { carriedOver, checkRoom } from "./drawing";
import {
  applying,
  COURSE_KEYS,
  DEFAULTS,
  hasParameters,
  isOfNet,
  keysWithEffect,
  MAP_KEYS,
  RUN_KEYS,
  type SettingKey,
  type Settings,
  trainedCode,
} from "./settings";

export interface Document {
  /** As they were at step 0. */
  settings: Settings;
  changes: Change[];
  /** The user's own rows, as JSON. It is kept while other data is showing. */
  table: string | null;
}

/** A document at one of its steps. */
export interface Checkpoint {
  document: Document;
  step: number;
}

export const BLANK: Document = { settings: DEFAULTS, changes: [], table: null };

/** The table, if it is the data on show. */
export function tableInUse({ settings, table }: Document): string | null {
  return settings.data === "own" ? table : null;
}

/** What had been done by then. */
export function changesAt({ document, step }: Checkpoint): Change[] {
  return document.changes.filter(([when]) => when <= step);
}

/** Without what a rewind has left ahead of it. */
export function upToNow(at: Checkpoint): Checkpoint {
  const changes = changesAt(at);
  const isWhole = changes.length === at.document.changes.length;
  return { document: isWhole ? at.document : { ...at.document, changes }, step: at.step };
}

/** The settings in force. */
export function settingsAt(at: Checkpoint): Settings {
  const { settings } = at.document;
  const later = changesAt(at).filter(isNewSetting);
  if (later.length === 0) return settings;
  return { ...settings, ...Object.fromEntries(later.map(([, key, value]) => [key, value])) };
}

/** All that was done to the points, at any step. */
export function editsOf({ changes }: Document): Change[] {
  return changes.filter(isEdit);
}

/** The hidden units that are switched off by then. */
export function unitsOffAt(at: Checkpoint): [layer: number, unit: number][] {
  const switches = changesAt(at).filter((change) => change[1] === "off" || change[1] === "on");
  const latest = new Map(switches.map((change) => [targetOf(change), change]));
  return [...latest.values()].flatMap(([, kind, ...unit]) => (kind === "off" ? [unit] : []));
}

/** Whether the points are all drawn, with nothing left of the data set. */
export function isCleared(at: Checkpoint): boolean {
  return changesAt(at).some(([, kind]) => kind === "clear");
}

/** Step 0 of a new net with the settings in force, on the whole drawing even after a rewind. */
export function restarted(at: Checkpoint): Checkpoint {
  const changes = editsAtStart(at.document.changes);
  return { document: { ...at.document, settings: settingsAt(at), changes }, step: 0 };
}

/** Other settings for step 0, with none of their effects. */
export function startingWith(document: Document, settings: Partial<Settings>): Document {
  return { ...document, settings: { ...document.settings, ...settings } };
}

/**
 * A change made after rewinding replaces the later ones, but never the drawing: that stays where it
 * is, or comes forward to this step if the change adds to it, so that its ids keep their order.
 */
export function withChange(at: Checkpoint, change: Change): Checkpoint {
  const { document, step } = at;
  const later = editsOf(document).filter(([when]) => when > step);
  const [forward, spared] = isEdit(change) ? [later, []] : [[], later];
  const made = [...changesAt(at), ...forward.map(([, ...edit]) => [step, ...edit] as Change)];
  // Dragging a slider, a weight or a point makes many changes in one step, and the last one counts.
  const [last, target] = [made.at(-1), targetOf(change)];
  if (target && last?.[0] === step && targetOf(last) === target) made.pop();
  if (made.length + spared.length >= SPACES.MAX_CHANGES) {
    throw new Problem("spaces.too_many_changes", { limit: SPACES.MAX_CHANGES });
  }
  return { document: { ...document, changes: [...made, change, ...spared] }, step };
}

/** Throws if the edits do not all fit. */
export function withEdits(at: Checkpoint, edits: Edit[]): Checkpoint {
  const next = edits.reduce((before, edit) => withChange(before, [at.step, ...edit]), at);
  const { settings, table, changes } = next.document;
  checkRoom(settings, table, changes);
  return next;
}

/** Step 0 on the data set's own points. The classes of a cleared plane go with its drawing. */
export function withoutDrawing(at: Checkpoint): Checkpoint {
  const { document } = restarted(at);
  const own = isCleared({ document, step: 0 }) ? pick(DEFAULTS, ["classes"]) : {};
  return { document: { ...startingWith(document, own), changes: [] }, step: 0 };
}

/** Each setting that differs has the effect that it is declared with. */
export function withSettings(at: Checkpoint, wanted: Partial<Settings>): Checkpoint {
  const now = settingsAt(at);
  const differs = (key: SettingKey) => key in wanted && wanted[key] !== now[key];
  const newData = keysWithEffect("data").some(differs);
  // Beside a pinned run, a new rate that went on from the old weights would get their credit.
  const isCompared = now.pin !== "" && at.step > 0 && COURSE_KEYS.some(differs);
  const newModel = differs("phi") && hasParameters(wanted.phi ?? "");
  const newNet = newData || isCompared || newModel || keysWithEffect("net").some(differs);
  const { document, step } = differs("data") ? withoutDrawing(at) : newNet ? restarted(at) : at;

  const settings = { ...document.settings, ...wanted, ...pick(document.settings, COURSE_KEYS) };
  // A dragged line belongs to the z that it was dragged across.
  const newZ = newNet || MAP_KEYS.some(differs);
  if (newZ && !("line" in wanted)) settings.line = "";
  // Every other view is about the net, so another map or a dragged line needs the panels.
  const needsPanels = (differs("map") && settings.map !== "net") || !!wanted.line;
  if (needsPanels && !("view" in wanted)) settings.view = "panels";
  if (isOfNet(settings) && trainedCode(settings)) settings.map = "net";

  const changes = newData ? carriedOver(document.changes, now, settings) : document.changes;
  if (newData) checkRoom(settings, document.table, changes);
  const next = { ...document, settings, changes };
  return withCourse({ document: next, step }, pick(wanted, COURSE_KEYS.filter(differs)));
}

/** These apply from this step on. At step 0 they are how the run starts. */
function withCourse(at: Checkpoint, course: Partial<Settings>): Checkpoint {
  const changes = Object.entries(course).map((setting) => [at.step, ...setting] as Change);
  if (at.step > 0 || changes.length === 0) return changes.reduce(withChange, at);
  const settings = { ...settingsAt(at), ...course };
  const kept = at.document.changes.filter(
    (change) => isEdit(change) || (change[0] === 0 && !isNewSetting(change)),
  );
  return { document: { ...at.document, settings, changes: kept }, step: 0 };
}

const configs = new WeakMap<Document, string>();

/** The JSON that labs/spaces/config.py reads: whatever decides the weights at each step. */
export function configOf(document: Document): string {
  let config = configs.get(document);
  if (config === undefined) {
    const { settings, changes } = document;
    const [table, phi] = [tableInUse(document), trainedCode(settings) || undefined];
    config = JSON.stringify({ ...pick(settings, RUN_KEYS), changes, table, phi });
    configs.set(document, config);
  }
  return config;
}

/** The arguments that say which run a job is about, and which map of it. */
export function requestFor(document: Document) {
  const view = pick(document.settings, keysWithEffect("map"));
  if (hasParameters(view.phi)) view.phi = "";
  return { config: configOf(document), view };
}

export function requestAt({ document, step }: Checkpoint) {
  return { ...requestFor(document), step };
}

/** Whether two documents give the same numbers at every step. */
export function computeAlike(a: Document, b: Document): boolean {
  const sameView = keysWithEffect("map").every((key) => a.settings[key] === b.settings[key]);
  return sameView && configOf(a) === configOf(b);
}

/** Whether two documents start the same net on the same points. */
export function startAlike(a: Document, b: Document): boolean {
  return (
    RUN_KEYS.every((key) => a.settings[key] === b.settings[key]) &&
    trainedCode(a.settings) === trainedCode(b.settings) &&
    tableInUse(a) === tableInUse(b)
  );
}

/** Whether two runs have the same points by then, however their nets differ. */
export function onSamePoints(a: Checkpoint, b: Checkpoint): boolean {
  const [one, other] = [a, b].map((at) => {
    const data = pick(applying(at.document.settings), keysWithEffect("data"));
    return JSON.stringify([data, formatDrawing(changesAt(at))]);
  });
  return one === other && tableInUse(a.document) === tableInUse(b.document);
}

export function showAlike(a: Checkpoint, b: Checkpoint): boolean {
  return a.step === b.step && computeAlike(a.document, b.document);
}
