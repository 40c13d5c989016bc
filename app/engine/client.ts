// How the page asks Python for something.

import { loadAsset } from "./assets";
import { thread } from "./lifecycle";
import { Problem } from "./problem";
import { Died, type Thread } from "./thread";
import { decode, encode } from "./wire";

export { engineState, restarts, startEngine } from "./lifecycle";

interface AskOptions<P> {
  signal?: AbortSignal;
  /** Hears the job's latest yield, once a slice, unless that is None. */
  onProgress?: (progress: P) => void;
  /** Reaches the job as `content`, in bytes. */
  content?: Uint8Array;
}

type Job = [lab: string, job: string, args: string];

let lastTicket = 0;

/** Runs one of a lab's jobs, once Python is ready. If the worker dies, the job starts again. */
export function ask<T, P = unknown>(
  lab: string,
  job: string,
  args: object,
  options: AskOptions<P> = {},
): Promise<T> {
  const { signal } = options;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) return abort();
    signal?.addEventListener("abort", abort);
    persist<T, P>([lab, job, encode(args)], options)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

async function persist<T, P>(job: Job, options: AskOptions<P>): Promise<T> {
  const packs = new Set<string>();
  for (;;) {
    const worker = await thread();
    options.signal?.throwIfAborted();
    try {
      const reply = await runSlices(worker, job, options);
      if (reply[0] === "done") return decode(reply);
      if (reply[0] === "problem") {
        const { key, values } = decode<Problem>(reply);
        throw new Problem(key, values);
      }
      const pack = decode<string>(reply);
      if (packs.has(pack)) throw new Error(`${pack} lacks a module that the build lists in it`);
      packs.add(pack);
      const archive = await loadAsset(pack);
      await worker.call((remote) => remote.addPacks(archive));
    } catch (error) {
      if (!(error instanceof Died)) throw error;
      packs.clear();
    }
  }
}

async function runSlices<P>(worker: Thread, job: Job, options: AskOptions<P>) {
  const ticket = ++lastTicket;
  let reply = await worker.call((remote) => remote.start(ticket, ...job, options.content));
  try {
    while (reply[0] === "progress") {
      options.signal?.throwIfAborted();
      const progress = decode<P | null>(reply);
      // The next slice runs while the page draws this one.
      const next = worker.call((remote) => remote.resume(ticket));
      next.catch(() => {}); // awaited below, unless onProgress throws
      if (progress !== null) options.onProgress?.(progress);
      reply = await next;
    }
  } catch (error) {
    worker.call((remote) => remote.cancel(ticket)).catch(() => {});
    throw error;
  }
  return reply;
}
