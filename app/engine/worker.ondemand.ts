// The worker: Python, behind a few calls. It fetches nothing.

import { expose, transfer } from "comlink";
import type { PyodideAPI } from "pyodide";
import { installKernels } from "./kernels/install";
import { type Device, startPyodide, unpack } from "./pyodide-start";
import { checkRestore, type Snapshot, takeSnapshot } from "./snapshot";
import type { Reply } from "./wire";

type Bytes = Uint8Array<ArrayBuffer>;

/** The functions of unfold_lab/browser.py. */
interface Jobs {
  wake(): void;
  start(ticket: number, lab: string, job: string, args: string, content?: Uint8Array): Reply;
  resume(ticket: number): Reply;
  cancel(ticket: number): void;
  add_answer(question: string, content: Uint8Array): void;
}

let pyodide: PyodideAPI;
let jobs: Jobs;

function openJobs(): void {
  const { wake, start, resume, cancel, add_answer } = pyodide.pyimport("unfold_lab.browser");
  jobs = { wake, start, resume, cancel, add_answer };
  jobs.wake();
}

function replying<Args extends unknown[]>(call: (...args: Args) => Reply) {
  return (...args: Args): Reply | Promise<never> => {
    try {
      const reply = call(...args);
      const buffers = reply[2].map((array) => array.buffer as ArrayBuffer);
      return transfer(reply, buffers);
    } catch (error) {
      if ((error as Error).name === "PythonError") throw error;
      // The interpreter itself broke. The page hears an error event, and replaces this worker.
      reportError(error);
      return new Promise(() => {});
    }
  };
}

/** Whether a content security policy binds this worker. One that forbids this forbids fetching. */
function refusesEval(): boolean {
  try {
    return !new Function("");
  } catch {
    return true;
  }
}

export const calls = {
  /** Limits Python's memory, and says whether this worker is cut off from the site. */
  confine(mostBytes: number): boolean {
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
      // Python then raises MemoryError.
      if (this.buffer.byteLength + pages * 2 ** 16 > mostBytes) throw new RangeError();
      return grow.call(this, pages);
    };
    return self.origin === "null" && refusesEval();
  },

  async startPython(wasm: Bytes, stdlib: Bytes, device: Device): Promise<void> {
    pyodide = await startPyodide(wasm, [stdlib], device);
  },

  /** The snapshot is taken here, before any job, so it holds nothing of the reader's. */
  startLab(numpy: Bytes, lab: Bytes, kernels: Bytes, withSnapshot: boolean): Snapshot | null {
    pyodide.pyimport("gc").disable(); // imports leave next to no garbage; `wake` turns it on again
    calls.addPacks(numpy, lab);
    installKernels(pyodide, kernels);
    pyodide.pyimport("unfold_lab.browser");
    const snapshot = withSnapshot ? takeSnapshot(pyodide) : null;
    openJobs();
    return snapshot && transfer(snapshot, [snapshot.memory.buffer]);
  },

  /** In place of `startPython` and `startLab`, which can still follow if this throws. */
  async restore(snapshot: Snapshot, [wasm, stdlib, numpy, lab, kernels]: Bytes[], device: Device) {
    pyodide = await startPyodide(wasm, [stdlib, numpy, lab], device, snapshot);
    // They take the same places in the table again, to which Python's memory still points.
    installKernels(pyodide, kernels);
    checkRestore(pyodide, snapshot);
    structuredClone(null, { transfer: [snapshot.memory.buffer] }); // frees what Pyodide holds on to
    openJobs();
  },

  addPacks(...archives: Bytes[]): void {
    for (const archive of archives) unpack(pyodide.FS, archive);
    pyodide.pyimport("sys").path_importer_cache.clear();
  },

  /** Resolves once the lock is held. The browser frees it when this worker ends, however it ends. */
  holdLock(name: string): Promise<void> {
    return new Promise((held, refused) => {
      navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
    });
  },

  start: replying((...args: Parameters<Jobs["start"]>) => jobs.start(...args)),
  resume: replying((ticket: number) => jobs.resume(ticket)),
  cancel: (ticket: number) => jobs.cancel(ticket),
  addAnswer: (question: string, content: Uint8Array) => jobs.add_answer(question, content),
};

export type WorkerCalls = typeof calls;

expose(calls);
postMessage("listening");
