/** Brings the frame to the checkpoint that is asked for, and moves that on while training. */
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { JobOptions } from "../../../engine/client";
import { Problem } from "../../../engine/problem";
import { Query } from "../../../engine/query";
import { until } from "../../../engine/until";
import { type Playing, spaces } from "../../../generated/py/labs/spaces/jobs";
import type { Verdict } from "../../../generated/py/labs/spaces/verdicts";
import { SPACES } from "../../../generated/settings";
import { notifyOf, refuseInLink } from "../../../shell/notices";
import { nextPaint, startLoop, ticks } from "../../../shell/paint-clock";
import { pick } from "../../../shell/settings";
import {
  type Checkpoint,
  computeAlike,
  configOf,
  requestAt,
  showAlike,
  startingWith,
} from "./document/document";
import { DEFAULTS, type SettingKey } from "./document/settings";
import { record } from "./history";
import {
  checkpoint,
  dragging,
  drawing,
  type Frame,
  furthest,
  lastPrinted,
  liveFrame,
  overdue,
  playing,
  refusedText,
  replaying,
  settings,
} from "./state";

const PROBE_INTERVAL_MS = 100;
const SLACK = 0.25; // of a step
const LONG_REPLAY_MS = 200;
const OVERDUE_MS = 300;
const EVERY_VERDICT: Verdict[] = ["solved", "stalled", "limit"];

interface Question extends Checkpoint {
  /** A moving picture gets coarse frames, which keep up with it, and a fine one at its end. */
  moving: boolean;
  /** Training on the way there stops at the first verdict that is not known already. */
  stretch: Playing | null;
}

const moving = computed(() => playing.value || dragging.value);
/** The live frame, or while training the one that the next paint will show. */
const newest = signal<Frame | null>(null);
const isComputed = computed(() => !!newest.value && showAlike(newest.value, checkpoint.value));

let stretch: Playing | null = null;
let known: Verdict[] | null = null;
let lastProbe = 0;
let stoppedAt: Checkpoint | null = null;

const frames = new Query(computeFrame, {
  // A quick answer is worth drawing even if it is outdated: a drag outdates every one.
  patience: LONG_REPLAY_MS,
  key: (asked) => JSON.stringify([requestAt(asked), asked.moving, asked.stretch]),
  onError: fail,
});

/** Show this checkpoint. */
export function goTo(next: Checkpoint, { undoable = true } = {}): void {
  const now = checkpoint.peek();
  if (!showAlike(next, now)) stretch = null;
  batch(() => {
    if (undoable) record({ ...now, furthest: furthest.peek() }, next.document);
    if (configOf(next.document) !== configOf(now.document)) {
      furthest.value = Math.max(next.step, next.document.changes.at(-1)?.[0] ?? 0);
      // A stroke asks anew whether the net has solved the points.
      known = drawing.peek() ? [] : null;
    }
    checkpoint.value = next;
  });
}

/** Stop training, or a long replay where it has got to. */
export function pause(): void {
  playing.value = false;
  if (replaying.value !== null) goTo({ ...checkpoint.value, step: replaying.value });
}

/** Train at full speed until the run stops by itself. */
export function finish(): void {
  const { document, step } = checkpoint.value;
  const limit = step + SPACES.STEP_LIMIT - (step % SPACES.STEP_LIMIT);
  goTo({ document, step: Math.min(limit, SPACES.MAX_STEP) });
  stretch = { start: step, known: [] };
}

/** Resolves once a frame for the present checkpoint has arrived. The first call wakes the lab. */
export async function settled(): Promise<void> {
  askForFrame();
  await until(() => (playing.value ? isComputed.value : frames.status.value !== "working"));
  if (!playing.value) await frames.settled();
}

function askForFrame(): void {
  frames.want({ ...checkpoint.peek(), moving: moving.peek(), stretch });
  frames.retry();
}

effect(() => {
  void [checkpoint.value, moving.value];
  // Asking a microtask later lets several changes made together share one request.
  if (frames.status.peek() !== "idle") queueMicrotask(askForFrame);
});

async function computeFrame(asked: Question, options?: JobOptions<number>): Promise<Frame> {
  const { document, moving } = asked;
  const previous = newest.value;
  const started = performance.now();
  const sameRun = previous !== null && computeAlike(previous.document, document);
  const probe =
    !moving || (!sameRun && !dragging.value) || started - lastProbe >= PROBE_INTERVAL_MS;
  if (probe) lastProbe = started;
  const timer = setTimeout(() => {
    if (previous && (!sameRun || !moving) && frames.status.value === "working")
      overdue.value = true;
  }, OVERDUE_MS);
  const onProgress = (reached: number) => {
    options?.onProgress?.(reached);
    const isLong = performance.now() - started >= LONG_REPLAY_MS;
    if (isLong && showAlike(asked, checkpoint.value)) replaying.value = reached;
  };
  const args = { ...requestAt(asked), moving, probe, playing: asked.stretch };
  const frame = await spaces
    .show(args, { ...options, onProgress })
    .finally(() => clearTimeout(timer));
  const scoreboard = frame.scoreboard ?? previous?.scoreboard ?? null;
  const diagnoses = frame.diagnoses ?? (sameRun ? previous.diagnoses : null);
  return { ...frame, scoreboard, diagnoses, document };
}

frames.latest.subscribe((latest) => latest && batch(() => arrive(latest.value, latest.args)));

function arrive(frame: Frame, asked: Question): void {
  newest.value = frame;
  // Drawing it now would hold up the question for the next, and Python would stand idle meanwhile.
  const goesOn = playing.value && !frame.stopped && frame.document === liveFrame.value?.document;
  if (goesOn) void nextPaint(playing).then(showNewest);
  else showNewest();
  replaying.value = null;
  overdue.value = false;
  if (!showAlike(asked, checkpoint.value)) return;
  const { step, stopped } = frame;
  stretch = null;
  if (step !== asked.step) checkpoint.value = { ...checkpoint.value, step };
  if (!goesOn) furthest.value = Math.max(furthest.value, step);
  if (!stopped) return;
  stoppedAt = playing.value && drawing.value ? checkpoint.value : null;
  playing.value = false;
}

function showNewest(): void {
  batch(() => {
    const shown = newest.value;
    liveFrame.value = shown;
    if (!shown || !isWorthPrinting(shown)) return;
    lastPrinted.value = shown;
    if (shown.document === checkpoint.value.document)
      furthest.value = Math.max(furthest.value, shown.step);
  });
}

function isWorthPrinting(shown: Frame): boolean {
  const last = lastPrinted.value;
  if (!playing.value || shown.stopped || settings.value.view === "curve") return true;
  return shown.document !== last?.document || shown.scoreboard !== last.scoreboard;
}

/** For a stroke: training that stopped by itself while the tools were open goes on. */
export function resumeForStroke(): void {
  if (stoppedAt && showAlike(stoppedAt, checkpoint.value)) playing.value = true;
  stoppedAt = null;
}

/** If Python found a value in a link that cannot be used, its default takes over. */
function fail(error: unknown): void {
  replaying.value = null;
  const { document, step } = checkpoint.value;
  const key = error instanceof Problem && (error.values.setting as SettingKey | "changes");
  let mended = document;
  if (key === "changes") mended = { ...document, changes: [] };
  else if (key) mended = startingWith(document, pick(DEFAULTS, [key]));
  if (computeAlike(mended, document)) {
    playing.value = false;
    showNewest(); // no further frame will bring the cards up to the plots
    notifyOf(error);
    return;
  }
  refuseInLink(error as Problem);
  if (key === "z1" || key === "z2") refusedText.set(key, { text: document.settings[key], error });
  goTo({ document: mended, step }, { undoable: false });
}

effect(() => (playing.value ? startLoop(train) : undefined));

/** Moves the checkpoint on at the chosen pace, but no faster than frames come and are painted. */
async function train(wanted: ReadonlySignal<boolean>): Promise<void> {
  known = null;
  if (!isComputed.value) await until(() => !wanted.value || isComputed.value);
  let owed = 1;
  for await (const elapsed of ticks(wanted)) {
    if (!wanted.value) return;
    const [{ document, step }, before] = [checkpoint.value, newest.value];
    owed += (elapsed * settings.value.pace) / 1000;
    // One step is preferred, or at a step a paint, uneven ticks would give 0, 2, 0, 2.
    const due = owed < SLACK ? 0 : Math.max(1, Math.floor(owed + SLACK));
    const steps = Math.min(due, SPACES.MAX_STEP - step);
    owed -= steps;
    if (step >= SPACES.MAX_STEP) playing.value = false;
    if (steps > 0) {
      known ??= before?.verdicts.filter((verdict) => verdict !== "limit") ?? [];
      stretch = { start: step, known: drawing.value && dragging.value ? EVERY_VERDICT : known };
      // A change made from now on belongs to the step that is being computed.
      checkpoint.value = { document, step: step + steps };
    }
    // A drag outdates every frame, and must not hold training up.
    await until(
      () => !wanted.value || isComputed.value || (dragging.value && newest.value !== before),
    );
  }
}
