// Keeps one worker running: loads it, reports how far it is, and replaces it when it dies.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { DownloadProblem, fractionReceived, isSingleFile, loadAsset } from "./assets";
import type { HeadStart } from "./head-start";
import { loadPython, STARTING_GRACE_SECONDS } from "./load-python";
import { LAB, PYTHON, WORKER } from "./start-files";
import { browserIsSupported, hasNoOrigin } from "./support";
import { Died, startWorker, Thread } from "./thread";
import { until } from "./until";
import { unlessOverdue } from "./watchdog";

type Reason = "download" | "stalled" | "browser" | "sandbox" | "crashed";

export type EngineState =
  | { phase: "loading"; fraction: number }
  | { phase: "starting" }
  | { phase: "ready" }
  | { phase: "failed"; reason: Reason };

export const PATIENCE_SECONDS = 20;
const DEATHS_TO_GIVE_UP = 3;
const DEATHS_REMEMBERED_MS = 5 * 60_000;

const failure = signal<Reason | null>(null);
const deathCount = signal(0);
const readyThread = signal<Thread | null>(null);
const headStart = signal(globalThis.unfoldHeadStart);
let running = false;
let recentDeaths: number[] = [];

export const restarts: ReadonlySignal<number> = deathCount;

export const engineState: ReadonlySignal<EngineState> = computed(() => {
  if (failure.value) return { phase: "failed", reason: failure.value };
  if (readyThread.value) return { phase: "ready" };
  const fraction = headStart.value ? 1 : fractionReceived([WORKER, ...PYTHON, ...LAB]);
  return fraction < 1 ? { phase: "loading", fraction } : { phase: "starting" };
});

/** Starts Python, or tries again after a failure. Otherwise it does nothing. */
export function startEngine(): void {
  if (running) return;
  running = true;
  recentDeaths = [];
  failure.value = null;
  void launch();
}

/** Waits for a worker that is ready, through any failures and retries. */
export async function thread(): Promise<Thread> {
  while (!readyThread.peek()) await until(() => readyThread.value !== null);
  return readyThread.peek() as Thread;
}

async function launch(): Promise<void> {
  if (!browserIsSupported()) return fail("browser");
  if (headStart.peek() && (await adoptHeadStart())) return;
  // Asked for first, so that the worker reads its script while the rest arrives.
  const script = loadAsset(WORKER);
  const startPython = loadPython(true);
  let started: Thread | undefined;
  try {
    // A slow device gets longer after each death, in case it was only slow.
    const patience = PATIENCE_SECONDS * 2 ** recentDeaths.length;
    started = new Thread(startWorker(await script), patience, replaceWorker);
    await startPython(started);
    readyThread.value = started;
  } catch (error) {
    if (error instanceof Died) return; // `replaceWorker` has taken over
    started?.end();
    fail(reasonFor(error));
  }
}

/** Whether the worker that head-start.ts began has restored Python, and is now the ready one. */
async function adoptHeadStart(): Promise<boolean> {
  const { worker, url, isRestored } = headStart.peek() as HeadStart;
  const isReady = await unlessOverdue(isRestored, PATIENCE_SECONDS + STARTING_GRACE_SECONDS);
  if (isReady) {
    readyThread.value = new Thread(
      { worker, url, isListening: true },
      PATIENCE_SECONDS,
      replaceWorker,
    );
  } else {
    worker.terminate();
  }
  headStart.value = undefined;
  return isReady === true;
}

function replaceWorker(): void {
  const now = performance.now();
  recentDeaths = [...recentDeaths.filter((time) => now - time < DEATHS_REMEMBERED_MS), now];
  readyThread.value = null;
  deathCount.value += 1;
  if (recentDeaths.length < DEATHS_TO_GIVE_UP) void launch();
  else fail("crashed");
}

function fail(reason: Reason): void {
  running = false;
  failure.value = reason;
}

function reasonFor(error: unknown): Reason {
  if (error instanceof DownloadProblem) {
    if (error.stalled) return "stalled";
    // Without an origin, the site's own files count as another host's.
    return hasNoOrigin && !isSingleFile ? "sandbox" : "download";
  }
  console.warn("Python did not start:", error);
  return error instanceof Error && error.name === "CompileError" ? "browser" : "crashed";
}
