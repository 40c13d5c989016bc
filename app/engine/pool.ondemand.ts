// Shares the independent parts of long work between the main worker and extra ones.

import type { JobOptions } from "./slices";

export { mostExtraWorkers } from "./budget";

const IDLE_MS = 10_000;
const TRIAL_MS = 400;
// A worker takes a second or two to start and to import a lab.
const LONG_MS = 3000;

export interface Progress<R> {
  share: number;
  /** The results so far, up to the first that is missing. */
  done: R[];
}

/** A part reports the share of it that is done. Without a `worker`, it is the main one's. */
export type PartOptions<W> = Required<JobOptions<number>> & { worker?: W };

export class Pool<W extends { end(): void }> {
  /** `started` counts the lost too, so that a device that is short of memory is not asked again. */
  private extras = { started: 0, ready: new Set<W>() };
  private readonly holders = new Set<{ onJoin?(): void }>();
  private idle?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly start: () => Promise<W>,
    private readonly mostExtras: number,
  ) {}

  /** How many workers are ready, with the main one. */
  get size(): number {
    return 1 + this.extras.ready.size;
  }

  /** Its function hears the share that is done, and says whether the rest repays another worker. */
  forecast(): (share: number) => boolean {
    let first: { time: number; share: number } | undefined;
    return (share) => {
      first ??= { time: performance.now(), share };
      const spent = performance.now() - first.time;
      return spent > TRIAL_MS && spent * (1 - share) > LONG_MS * (share - first.share);
    };
  }

  /** Keeps the extra workers from ending, until the function that it gives is called. */
  hold(onJoin?: () => void): () => void {
    const holder = { onJoin };
    this.holders.add(holder);
    clearTimeout(this.idle);
    return () => {
      this.holders.delete(holder);
      if (this.holders.size > 0) return;
      this.idle = setTimeout(() => {
        for (const worker of this.extras.ready) worker.end();
        this.extras = { started: 0, ready: new Set() };
      }, IDLE_MS);
    };
  }

  /** For a holder: starts extra workers, up to this many in all. */
  grow(count: number): void {
    const { extras } = this;
    const join = (worker: W) => {
      if (extras !== this.extras) return worker.end();
      extras.ready.add(worker);
      for (const { onJoin } of this.holders) onJoin?.();
    };
    for (; extras.started < Math.min(count, this.mostExtras); extras.started++) {
      this.start().then(join, () => {}); // the others do its share
    }
  }

  /**
   * The results, in the parts' order. The first parts go to the workers in a fixed order, so that
   * each finds its own caches again. An extra worker that fails in any way is ended, and its part
   * dealt again: only the main worker's failure is the work's.
   */
  spread<T, R>(
    parts: readonly T[],
    work: (part: T, options: PartOptions<W>) => Promise<R>,
    { signal, onProgress }: JobOptions<Progress<R>> = {},
  ): Promise<R[]> {
    const [waiting, shares] = [[...parts.keys()], parts.map(() => 0)];
    const [busy, results] = [new Set<W | undefined>(), [] as R[]];
    const [stop, isLong] = [new AbortController(), this.forecast()];
    let release: () => void;

    const report = (place: number, ofPart: number) => {
      if (stop.signal.aborted) return;
      shares[place] = ofPart;
      const share = shares.reduce((sum, each) => sum + each) / parts.length;
      if (isLong(share)) this.grow(waiting.length);
      let count = 0;
      while (count in results) count++;
      onProgress?.({ share, done: results.slice(0, count) });
    };

    const take = async (place: number, worker?: W) => {
      busy.add(worker);
      try {
        const hear = (share: number) => report(place, share);
        results[place] = await work(parts[place], {
          signal: stop.signal,
          onProgress: hear,
          worker,
        });
        hear(1);
      } catch (error) {
        if (!worker || stop.signal.aborted) throw error;
        this.extras.ready.delete(worker);
        worker.end();
        waiting.unshift(place);
      }
      busy.delete(worker);
    };

    return new Promise<R[]>((resolve, reject) => {
      const fail = (error: unknown) => {
        stop.abort();
        reject(error);
      };
      const deal = () => {
        for (const worker of [undefined, ...this.extras.ready]) {
          if (stop.signal.aborted || busy.has(worker) || waiting.length === 0) continue;
          take(waiting.shift() as number, worker).then(deal, fail);
        }
        if (busy.size === 0) resolve(results);
      };
      release = this.hold(deal);
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => fail(signal.reason));
      deal();
    }).finally(() => release());
  }
}
