// A copy of Python as it stands after its imports, from which another worker starts without running
// them. Pyodide's own snapshot knows no dynamic libraries, and NumPy has two.

import type { PyodideAPI } from "pyodide";
import { type Emscripten, moduleOf } from "./emscripten";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Snapshot {
  /** Python's memory up to the end of its heap, with the stack cut out. */
  memory: Bytes;
  stack: [below: number, above: number];
  /** In the order of their loading. */
  libraries: { path: string; handle: number; memoryBase: number; tableBase: number }[];
  /** Memory points to functions by their place in a table. This lists them, after Python's own. */
  functions: string;
  /** Pyodide's list of the JavaScript values that Python holds. */
  references: object;
}

// Words of the C library's `struct dso`, to which a handle points.
const MEMORY_BASE = 3;
const TABLE_BASE = 5;

/** Call between two calls into Python, when its stack is empty and it has no file open. */
export function takeSnapshot(pyodide: PyodideAPI): Snapshot {
  const python = moduleOf(pyodide);
  const [below, above] = [python._emscripten_stack_get_end(), python._emscripten_stack_get_base()];
  const heap = python.HEAPU8.subarray(above, python._sbrk(0));
  const memory = new Uint8Array(below + heap.length);
  memory.set(python.HEAPU8.subarray(0, below));
  memory.set(heap, below);
  const libraries = Object.entries(python.LDSO.loadedLibsByHandle)
    .map(([address, { name }]) => {
      const handle = Number(address);
      const fields = python.HEAPU32.subarray(handle / 4);
      return { path: name, handle, memoryBase: fields[MEMORY_BASE], tableBase: fields[TABLE_BASE] };
    })
    .filter(({ handle }) => handle !== 0) // the interpreter itself
    .sort((a, b) => a.tableBase - b.tableBase);
  expectReferences(python);
  const references = python.API.serializeHiwireState();
  const functions = listFunctions(python, libraries);
  return { memory, stack: [below, above], libraries, functions, references };
}

/**
 * Call once the files are in place, and before Emscripten runs any constructor. It links the
 * libraries where they were. Pyodide's loader then has the memory put back, over all that they wrote.
 */
export function prepareRestore(python: Emscripten, snapshot: Snapshot): void {
  const { memory, libraries, references } = snapshot;
  const [below, above] = snapshot.stack;
  const lacking = memory.length + above - below - python.HEAPU8.length;
  if (lacking > 0) python.growMemory(python.HEAPU8.length + lacking);
  for (const { path, handle, memoryBase, tableBase } of libraries) {
    // Importing ctypes takes a place in the table, and gives it back.
    while (python.wasmTable.length < tableBase) {
      python.freeTableIndexes.push(python.wasmTable.grow(1));
    }
    // So early, `getMemory` only moves a pointer, and the library gets what comes next.
    python.getMemory(memoryBase - python.getMemory(0));
    const [code, flags] = [python.FS.readFile(path), { global: false, nodelete: true }];
    python.preloadedWasm[path] = python.loadWebAssemblyModule(code, flags, path, {}, handle);
    python.loadDynamicLibrary(path, flags, {}, handle);
    const fields = python.HEAPU32.subarray(handle / 4);
    if (fields[MEMORY_BASE] !== memoryBase || fields[TABLE_BASE] !== tableBase) {
      throw new Error(`${path} is not where the snapshot has it`);
    }
  }
  expectReferences(python);
  python.API.restoreSnapshot = () => {
    python.HEAPU8.set(memory.subarray(0, below));
    python.HEAPU8.set(memory.subarray(below), above);
    return references;
  };
}

/** Call last. A browser that has changed since the snapshot may fill the table differently. */
export function checkRestore(pyodide: PyodideAPI, { libraries, functions }: Snapshot): void {
  if (listFunctions(moduleOf(pyodide), libraries) !== functions) {
    throw new Error("The table of functions is not the snapshot's");
  }
}

/** A WebAssembly function's name is its number in its module. */
function listFunctions({ wasmTable }: Emscripten, [{ tableBase }]: Snapshot["libraries"]): string {
  const length = wasmTable.length - tableBase;
  return Array.from({ length }, (_, i) => wasmTable.get(tableBase + i)?.name).join();
}

/** Pyodide would also expect those of its event loop, which the page's Python lacks. */
function expectReferences({ API }: Emscripten): void {
  API.getExpectedKeys = () => [null, API.config.jsglobals, API.public_api];
}
