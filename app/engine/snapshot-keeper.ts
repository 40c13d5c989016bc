// Keeps Python's snapshot for the next worker, and for the next visit.

import type { Snapshot } from "./snapshot";
import { deleteSnapshot, readSnapshot, writeSnapshot } from "./snapshot-record";
import { hasNoOrigin } from "./support";
import type { Thread } from "./thread";

const QUIET_MS = 2000;

/** Held until it is stored, and for good if it cannot be. */
let held: Snapshot | undefined;
// On file://, any other local page could put its own code in storage.
let trustsStorage = !hasNoOrigin;

export async function findSnapshot(build: string): Promise<Snapshot | undefined> {
  return held ?? (trustsStorage ? readSnapshot(build) : undefined);
}

/** It is written once `worker` has had nothing to do for a while, so that no training stutters. */
export function keepSnapshot(build: string, snapshot: Snapshot, worker: Thread): void {
  held = snapshot;
  if (hasNoOrigin) return;
  let calls = -1;
  const timer = setInterval(async () => {
    const wasBusy = calls !== worker.calls;
    calls = worker.calls;
    if (wasBusy) return;
    clearInterval(timer);
    if (held !== snapshot) return;
    try {
      await writeSnapshot(build, snapshot);
      [held, trustsStorage] = [undefined, true];
    } catch {} // Storage is denied or full, and the next visit starts as this one did.
  }, QUIET_MS);
}

/** For one that could not be restored. */
export function dropSnapshot(): void {
  if (trustsStorage) deleteSnapshot().catch(() => {});
  [held, trustsStorage] = [undefined, false];
}
