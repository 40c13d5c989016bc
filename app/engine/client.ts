// How the page asks Python for something.

import { loadAsset, loadModule } from "./assets";
import { PATIENCE_SECONDS, thread } from "./lifecycle";
import { loadPython } from "./load-python";
import type * as Pooling from "./pool.ondemand";
import { Problem } from "./problem";
import { askSandbox } from "./sandbox";
import { type JobOptions, lastReply, type Request } from "./slices";
import { WORKER } from "./start-files";
import { Died, startWorker, Thread } from "./thread";
import { decode, encode } from "./wire";

export { engineState, restarts, startEngine } from "./lifecycle";

export type { JobOptions };

/** `pool.spread` names the extra worker that is to do a part. */
type Placed<P> = JobOptions<P> & { worker?: Thread };

/** Work that can be cancelled, from arguments A to a result R, with progress P on the way. */
export type Job<A, R, P = never> = (args: A, options?: Placed<P>) => Promise<R>;

let pool: Pooling.Pool<Thread> | undefined;

/** For work in independent parts, which other cores can then share. */
export async function loadPool(): Promise<Pooling.Pool<Thread>> {
  const { Pool, mostExtraWorkers } = await loadModule<typeof Pooling>("pool.js");
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  pool ??= new Pool(startExtraWorker, mostExtraWorkers(navigator, isHandheld));
  return pool;
}

async function startExtraWorker(): Promise<Thread> {
  // The pool learns of a death from the call that fails.
  const extra = new Thread(startWorker(await loadAsset(WORKER)), PATIENCE_SECONDS, () => {});
  try {
    await loadPython()(extra);
    return extra;
  } catch (error) {
    extra.end();
    throw error;
  }
}

/**
 * One of a lab's jobs in Python, which waits until that is ready, and starts again if the worker
 * dies. app/generated/py/ has them all, with their types.
 */
export function job<A extends object, R, P>(lab: string, name: string): Job<A, R, P> {
  return ({ content, ...args }: A & { content?: Uint8Array }, options = {}) =>
    new Promise((resolve, reject) => {
      const { signal } = options;
      const abort = () => reject(signal?.reason);
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort);
      persist<R, P>([lab, name, encode(args), content], options)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
}

async function persist<T, P>(job: Request, options: Placed<P>): Promise<T> {
  for (;;) {
    const worker = options.worker ?? (await thread());
    try {
      const reply = await lastReply(worker, job, options);
      if (reply[0] === "done") return decode(reply);
      if (reply[0] === "problem") {
        const { key, values } = decode<Problem>(reply);
        throw new Problem(key, values);
      }
      // The job needs something of the reader's code. It starts again once that is at hand.
      const { question, progress } = decode<{ question: string; progress: P | null }>(reply);
      if (progress !== null) options.onProgress?.(progress);
      const answer = await askSandbox(question, options.signal);
      await worker.call((remote) => remote.addAnswer(question, answer));
    } catch (error) {
      if (options.worker || !(error instanceof Died)) throw error;
    }
  }
}
