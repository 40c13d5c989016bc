// Restores Python while the page's own script still runs. Only the offline cache's copy of the page
// has this script, so all the files are at hand. It runs twice: in the page, and as the worker.

import type { Device } from "./pyodide-start";
import { scriptUrl } from "./script-url";
import { readSnapshot } from "./snapshot-record";
import { startFiles, thisDevice } from "./start-files";
import type { WorkerCalls } from "./worker.ondemand";

export interface HeadStart {
  worker: Worker;
  url: string;
  isRestored: Promise<boolean>;
}

declare global {
  var unfoldHeadStart: HeadStart | undefined;
}

function begin(): HeadStart {
  const url = scriptUrl(document.currentScript?.textContent ?? "");
  const worker = new Worker(url, { type: "module" });
  const files = startFiles(JSON.parse(document.getElementById("unfold-assets")?.textContent ?? ""));
  worker.postMessage([files, document.baseURI, thisDevice()]);
  const isRestored = new Promise<boolean>((resolve) => {
    worker.onmessage = ({ data }) => typeof data === "boolean" && resolve(data);
    worker.onerror = () => resolve(false);
  });
  return { worker, url, isRestored };
}

async function restore(files: string[], base: string, device: Device): Promise<boolean> {
  const [script, ...rest] = files.map((file) => fromCache(new URL(file, base)));
  const [snapshot, { calls }, contents] = await Promise.all([
    readSnapshot(files.join()).then((found) => found ?? Promise.reject()),
    script.then((source): Promise<{ calls: WorkerCalls }> => import(scriptUrl(source))),
    Promise.all(rest),
  ]);
  await calls.restore(snapshot, contents, device);
  return true;
}

async function fromCache(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const body = (await caches.match(url, { ignoreVary: true }))?.body;
  if (!body) throw new Error(`${url} is not cached`);
  const content = body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(content).arrayBuffer());
}

if ("document" in globalThis) {
  try {
    globalThis.unfoldHeadStart = begin();
  } catch {} // The page's script starts Python, or says why it cannot.
} else {
  self.onmessage = async ({ data }: MessageEvent<Parameters<typeof restore>>) => {
    self.onmessage = null;
    postMessage(await restore(...data).catch(() => false));
  };
}
