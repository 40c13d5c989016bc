// Keeps one worker running: loads it, reports how far it is, and replaces it when it dies.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { DownloadProblem, fractionReceived, isSingleFile, loadAsset } from "./assets";
import { browserIsSupported, hasNoOrigin } from "./support";
import { Died, startWorker, Thread } from "./thread";
import { until } from "./until";

type Reason = "download" | "stalled" | "browser" | "sandbox" | "crashed";

export type EngineState =
  | { phase: "loading"; fraction: number }
  | { phase: "starting" }
  | { phase: "ready" }
  | { phase: "failed"; reason: Reason };

export const WORKER = "worker.js";
const PYTHON = ["python.wasm", "python.zip"];
const LAB = ["numpy.zip", "lab.zip", "kernels.wasm"];

export const PATIENCE_SECONDS = 20;
// Starting cannot be sliced, and a busy device would only take as long again.
export const STARTING_GRACE_SECONDS = 40;
const DEATHS_TO_GIVE_UP = 3;
const DEATHS_REMEMBERED_MS = 5 * 60_000;

const failure = signal<Reason | null>(null);
const deathCount = signal(0);
const readyThread = signal<Thread | null>(null);
let running = false;
let recentDeaths: number[] = [];

export const restarts: ReadonlySignal<number> = deathCount;

export const engineState: ReadonlySignal<EngineState> = computed(() => {
  if (failure.value) return { phase: "failed", reason: failure.value };
  if (readyThread.value) return { phase: "ready" };
  const fraction = fractionReceived([WORKER, ...PYTHON, ...LAB]);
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

/** Begins the downloads, and gives the function that starts Python in a thread. */
export function loadPython(): (thread: Thread) => Promise<void> {
  // NumPy downloads while Python boots, instead of taking bandwidth from it beforehand.
  const python = Promise.all(PYTHON.map(loadAsset));
  const lab = python.then(() => Promise.all(LAB.map(loadAsset)));
  lab.catch(() => {}); // awaited below, unless something else fails first
  return async (started) => {
    await started.listening;
    const [wasm, stdlib] = await python;
    const device = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };
    await started.call(
      (worker) => worker.startPython(wasm, stdlib, device),
      STARTING_GRACE_SECONDS,
    );
    const [numpy, core, kernels] = await lab;
    await started.call((worker) => worker.startLab(numpy, core, kernels), STARTING_GRACE_SECONDS);
  };
}

async function launch(): Promise<void> {
  if (!browserIsSupported()) return fail("browser");
  const startPython = loadPython();
  let started: Thread | undefined;
  try {
    // A slow device gets longer after each death, in case it was only slow.
    const patience = PATIENCE_SECONDS * 2 ** recentDeaths.length;
    started = new Thread(startWorker(await loadAsset(WORKER)), patience, replaceWorker);
    await startPython(started);
    readyThread.value = started;
  } catch (error) {
    if (error instanceof Died) return; // `replaceWorker` has taken over
    started?.end();
    fail(reasonFor(error));
  }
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
