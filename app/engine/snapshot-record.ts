// The stored snapshot. There is one record, so a build's snapshot replaces any other's.

import { createStore, del, get, set } from "idb-keyval";
import type { Snapshot } from "./snapshot";
import { unlessOverdue } from "./watchdog";

interface Stored {
  /** Names the files that it was made from. */
  build: string;
  /** Not a Blob, which WebKit does not store in a private window. */
  memory: Snapshot["memory"];
  /** The rest of the snapshot, as JSON. */
  layout: string;
  checksum: number;
}

const PATIENCE_SECONDS = 5;
const KEY = "latest";
const store = createStore("unfold.snapshot.v1", "python");

/** Nothing if it is missing, damaged or another build's, or if storage is denied or silent. */
export function readSnapshot(build: string): Promise<Snapshot | undefined> {
  return unlessOverdue(read(build), PATIENCE_SECONDS);
}

async function read(build: string): Promise<Snapshot | undefined> {
  try {
    const stored = await get<Stored>(KEY, store);
    if (stored?.build !== build) return undefined;
    const { memory } = stored;
    if (checksum(memory, stored.layout) !== stored.checksum) return undefined;
    return { ...JSON.parse(stored.layout), memory };
  } catch {
    return undefined;
  }
}

export async function writeSnapshot(build: string, { memory, ...rest }: Snapshot): Promise<void> {
  const layout = JSON.stringify(rest);
  const stored = { build, memory, layout, checksum: checksum(memory, layout) };
  await set(KEY, stored satisfies Stored, store);
}

export async function deleteSnapshot(): Promise<void> {
  await del(KEY, store);
}

/** Any one changed word changes it. Plain HTTP has no `crypto.subtle`. */
function checksum(memory: Snapshot["memory"], layout: string): number {
  let sum = memory.length;
  const text = Int32Array.from(layout, (letter) => letter.charCodeAt(0));
  for (const words of [text, new Int32Array(memory.buffer)]) {
    for (let i = 0; i < words.length; i++) {
      sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ words[i], 0x9e3779b1);
    }
  }
  return sum;
}
