// The second interpreter, which alone runs the reader's code. It starts at the first question.
// Nothing that comes from it is trusted. unfold_lab/labs/answers.py is the end that asks.

import { signal } from "@preact/signals";
import * as v from "valibot";
import { DownloadProblem, loadAsset } from "./assets";
import { loadPython, STARTING_GRACE_SECONDS } from "./load-python";
import { Problem } from "./problem";
import { startWorkerInFrame } from "./sandbox-frame";
import { lastReply, type Request } from "./slices";
import { WORKER } from "./start-files";
import { Died, Thread } from "./thread";
import { decode } from "./wire";

export const LIMITS = { seconds: 8, megabytes: 512, printed: 4000, answerBytes: 2 ** 25 };
const PACKS = ["code.zip", "gradients.zip", "random.zip"];

/** The texts that a question would run, by slot. */
export type Code = Record<string, string>;

const short = v.optional(v.pipe(v.string(), v.maxLength(400)), "");
const KINDS: string[] = [
  ...["python", "import", "memory", "gradient", "missing", "shape", "not_numbers"],
  ...["nan", "nan_gradient", "constant", "terms", "parameters"],
];
const Fault = v.object({
  kind: v.picklist(KINDS),
  slot: short,
  line: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  name: short,
  expected: short,
  got: short,
});
const Outcome = v.object({
  answer: v.pipe(
    v.instance(Uint8Array),
    v.check(({ buffer }) => buffer.byteLength <= LIMITS.answerBytes),
  ),
  printed: v.string(),
  fault: v.nullable(Fault),
});

/** What is wrong with the reader's code, at `values.line` of `values.slot` where that is known. */
export class CodeProblem extends Problem {
  constructor(kind: string, values: Problem["values"] = {}) {
    super(`code.error.${kind}`, { line: 0, slot: "", ...LIMITS, ...values });
  }
}

/** Whoever decides what may run. Until there is one, nothing does. */
export const keeper = {
  /** Throws unless the reader has chosen to run all of it. */
  admit(_code: Code): void {
    throw new Problem("code.waits");
  },
  onFailure(_code: Code, _problem: CodeProblem): void {},
};

export const printed = signal("");
export const sandboxIsBusy = signal(false);
export const sandboxIsStarting = signal(false);

let thread: Thread | undefined;
let isStopped = false;
/** Whether it was stopped to make room, which is no fault of the code. */
let isExcused = false;
/** The question whose code is running. There is none while the interpreter starts. */
let running: { since: number; signal?: AbortSignal } | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The answer as bytes, which the main interpreter checks. One at a time, so that blame is sure. */
export function askSandbox(question: string, signal?: AbortSignal): Promise<Uint8Array> {
  const { code } = JSON.parse(question) as { code: Code };
  return inTurn(async () => {
    signal?.throwIfAborted();
    keeper.admit(code);
    try {
      return await answerTo(question, signal);
    } catch (error) {
      if (signal?.aborted && !(error instanceof Died)) throw error;
      if (error instanceof DownloadProblem) throw error;
      const problem = error instanceof CodeProblem ? error : afterDeath(error);
      if (!isExcused) keeper.onFailure(code, problem);
      throw problem;
    } finally {
      running = undefined;
    }
  });
}

/** Ends whatever is running. The next question starts another interpreter. */
export function stopSandbox(): void {
  isStopped = true;
  discard();
}

/** Ends a question that was cancelled or has run for longer than this, and blames no code. */
export function makeRoom(patienceMs = Infinity): void {
  if (!running) return;
  if (!running.signal?.aborted && performance.now() - running.since < patienceMs) return;
  isExcused = true;
  stopSandbox();
}

/** New code does not inherit a NumPy that earlier code has changed. */
export function renewIfPatched(): Promise<void> {
  return inTurn(async () => {
    const request: Request = ["sandbox", "is_patched", "{}"];
    const reply = await (thread && lastReply(thread, request, {}).catch(() => undefined));
    if (reply?.[1] !== "false") discard();
  });
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const outcome = queue.then(() => {
    [isStopped, isExcused, sandboxIsBusy.value] = [false, false, true];
    return work().finally(() => {
      sandboxIsBusy.value = false;
    });
  });
  queue = outcome.catch(() => {});
  return outcome;
}

async function answerTo(question: string, signal?: AbortSignal): Promise<Uint8Array> {
  sandboxIsStarting.value = !thread;
  const worker = thread ?? (await launch().finally(() => (sandboxIsStarting.value = false)));
  running = { since: performance.now(), signal };
  const reply = await lastReply(worker, ["sandbox", "answer", question], { signal });
  const outcome = v.parse(Outcome, decode(reply));
  if (printed.peek().length <= LIMITS.printed) {
    printed.value = (printed.peek() + outcome.printed).slice(0, LIMITS.printed + 1);
  }
  if (!outcome.fault) return outcome.answer;
  const { kind, ...values } = outcome.fault;
  if (kind === "memory") discard(); // WebAssembly's memory never shrinks
  throw new CodeProblem(kind, values);
}

async function launch(): Promise<Thread> {
  const startPython = loadPython();
  const [script, ...packs] = await Promise.all([WORKER, ...PACKS].map(loadAsset));
  if (isStopped) throw new Died();
  const started = new Thread(startWorkerInFrame(script), LIMITS.seconds, discard);
  thread = started;
  try {
    await started.listening;
    const isApart = await started.call((worker) => worker.confine(LIMITS.megabytes * 2 ** 20));
    if (!isApart) throw new Error("The worker is not cut off from the site");
    await startPython(started);
    await started.call((worker) => worker.addPacks(...packs));
    // Imports are not counted against the reader's time.
    await started.call(
      (worker) => worker.start(0, "sandbox", "warm_up", "{}"),
      STARTING_GRACE_SECONDS,
    );
    return started;
  } catch (error) {
    discard();
    if (isStopped) throw error;
    console.warn("The sandbox did not start:", error);
    throw new CodeProblem("no_sandbox");
  }
}

function afterDeath(error: unknown): CodeProblem {
  discard();
  if (isStopped) return new CodeProblem("stopped");
  return new CodeProblem(error instanceof Died && error.isOverdue ? "overrun" : "crashed");
}

function discard(): void {
  thread?.end();
  thread = undefined;
}
