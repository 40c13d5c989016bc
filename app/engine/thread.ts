// The life of one worker: starting it, calling it, and noticing that it has died.

import { type Endpoint, type Remote, wrap } from "comlink";
import { scriptUrl } from "./script-url";
import { hasNoOrigin } from "./support";
import { startWatchdog, type Watchdog } from "./watchdog";
import type { WorkerCalls } from "./worker.ondemand";

// Without an origin, Chromium starts a module worker from a data: URL only. This one is tiny, and
// imports the real script from another, since WebKit cannot read a blob there.
export const RELAY = `data:text/javascript,onmessage=({data})=>{onmessage=null;import("data:text/javascript,"+encodeURIComponent(new TextDecoder().decode(data))).catch(reportError)}`;

export class Died extends Error {
  /** Whether it was ended for leaving a call unanswered. */
  constructor(readonly isOverdue = false) {
    super();
  }
}

/** A worker that is running the script, or what stands for one that is in another frame. */
export interface Started {
  worker: Endpoint & EventTarget & { terminate(): void };
  /** To be revoked once the worker has read it. */
  url?: string;
  /** Whether it has said so already. */
  isListening?: boolean;
}

export function startWorker(script: Uint8Array<ArrayBuffer>): Started {
  const url = hasNoOrigin ? RELAY : scriptUrl(script);
  const worker = new Worker(url, { type: "module" });
  if (hasNoOrigin) worker.postMessage(script);
  return { worker, url };
}

export class Thread {
  private readonly worker: Started["worker"];
  private readonly remote: Remote<WorkerCalls>;
  private readonly watchdog: Watchdog;
  private readonly waiting = new Set<(error: Died) => void>();
  private ended = false;
  readonly listening: Promise<void>;
  /** How many calls it has been given. */
  calls = 0;

  /** A call left unanswered for `patience` seconds counts as a death. */
  constructor(
    { worker, url, isListening }: Started,
    patience: number,
    private readonly onDeath: () => void,
  ) {
    this.worker = worker;
    this.remote = wrap(this.worker);
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      console.warn("Python's worker failed:", (event as ErrorEvent).message);
      this.die();
    });
    this.watchdog = startWatchdog(patience, () => {
      if (this.waiting.size > 0) this.die(true);
    });
    const heard = new Promise((resolve) => {
      if (isListening) resolve(null);
      else this.worker.addEventListener("message", resolve, { once: true });
    });
    this.listening = this.call(() => heard).then(() => {
      if (!url) return; // another frame's locks are out of reach too
      URL.revokeObjectURL(url);
      this.watchLock();
    });
  }

  /** Rejects with `Died` if the worker ends before it answers. `grace` adds to the patience. */
  call<T>(request: (remote: Remote<WorkerCalls>) => Promise<T>, grace = 0): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.ended) throw new Died();
      if (this.waiting.size === 0) this.watchdog.feed(grace);
      this.calls += 1;
      this.waiting.add(reject);
      request(this.remote)
        .then(resolve, reject)
        .finally(() => {
          this.waiting.delete(reject);
          this.watchdog.feed();
        });
    });
  }

  end(isOverdue = false): void {
    this.ended = true;
    this.watchdog.stop();
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Died(isOverdue));
  }

  private die(isOverdue = false): void {
    if (this.ended) return;
    this.end(isOverdue);
    this.onDeath();
  }

  /** A worker that is killed fires no event, but it does let go of its locks. */
  private watchLock(): void {
    const name = `unfold-worker-${Math.random()}`;
    this.remote
      .holdLock(name)
      .then(() => navigator.locks.request(name, () => this.die()))
      .catch(() => {}); // Plain HTTP and sandboxes have no locks. That leaves the watchdog.
  }
}
