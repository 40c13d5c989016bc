// Every byte that the page loads after its own script comes through here.

import { signal } from "@preact/signals";
import { fromBase85 } from "./base85";
import { Problem } from "./problem";
import { scriptUrl } from "./script-url";
import { startWatchdog } from "./watchdog";

type Bytes = Uint8Array<ArrayBuffer>;

interface Download {
  content: Bytes;
  gzip: Bytes[];
}

const STALL_SECONDS = 15;

/** Written by the build: where each asset's gzip is, and how long. */
export const catalogue: Record<string, { file: string; size: number }> = JSON.parse(
  document.getElementById("unfold-assets")?.textContent ?? "{}",
);

export const isSingleFile = document.querySelector("meta[name=unfold-single-file]") !== null;

export class DownloadProblem extends Problem {
  constructor(readonly stalled: boolean) {
    super("engine.failed.download");
  }
}

const received = signal<Record<string, number>>({});
const downloads = new Map<string, Promise<Download>>();
const modules = new Map<string, Promise<unknown>>();

/** The bytes are shared between callers: copy them before changing or transferring them. */
export async function loadAsset(name: string): Promise<Bytes> {
  return (await once(downloads, name, download)).content;
}

/** An asset as it is stored. */
export async function loadGzip(name: string): Promise<Blob> {
  return new Blob((await once(downloads, name, download)).gzip);
}

/** Imports the bundle of an `app/…/<stem>.ondemand.ts`, by the name `<stem>.js`. */
export function loadModule<T>(name: string): Promise<T> {
  return once(modules, name, importAsset) as Promise<T>;
}

async function importAsset(name: string): Promise<unknown> {
  const url = scriptUrl(await loadAsset(name));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

export async function loadJson<T>(name: string): Promise<T> {
  return JSON.parse(new TextDecoder().decode(await loadAsset(name)));
}

/** How much of these assets has arrived, from 0 to 1. Reading it subscribes, as a signal does. */
export function fractionReceived(names: string[]): number {
  const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
  const total = sum(names.map((name) => catalogue[name].size));
  return Math.min(1, sum(names.map((name) => received.value[name] ?? 0)) / total);
}

/** Callers share one attempt. A failed one is forgotten, so that Retry tries again. */
function once<T>(kept: Map<string, Promise<T>>, name: string, start: (name: string) => Promise<T>) {
  const pending = kept.get(name) ?? start(name);
  kept.set(name, pending);
  return pending.catch((error) => {
    kept.delete(name);
    throw error;
  });
}

async function download(name: string): Promise<Download> {
  const { file, size } = catalogue[name];
  // A second try goes past the browser's cache, which may hold the broken copy.
  const cache = name in received.peek() ? "reload" : "default";
  const stall = new AbortController();
  const watchdog = startWatchdog(STALL_SECONDS, () => stall.abort());
  const gzip: Bytes[] = [];
  const record = (bytes: number) => {
    received.value = { ...received.peek(), [name]: bytes };
    watchdog.feed();
  };
  const recorder = new TransformStream<Bytes, BufferSource>({
    transform(chunk, output) {
      gzip.push(chunk);
      record(received.peek()[name] + chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    record(0);
    const { ok, body } = await (isSingleFile
      ? embedded(file, size)
      : fetch(file, { cache, signal: stall.signal }));
    if (!ok || !body) throw new Error(`${file} is missing`);
    // gzip ends in a checksum and a length, so a cut or changed file fails here.
    const content = body.pipeThrough(recorder).pipeThrough(new DecompressionStream("gzip"));
    return { content: new Uint8Array(await new Response(content).arrayBuffer()), gzip };
  } catch {
    throw new DownloadProblem(stall.signal.aborted);
  } finally {
    watchdog.stop();
  }
}

async function embedded(file: string, size: number): Promise<Response> {
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  }
  return new Response(fromBase85(document.getElementById(file)?.textContent ?? "", size));
}
