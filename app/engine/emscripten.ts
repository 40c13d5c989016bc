// All that the page uses of Pyodide's Emscripten module. It is private, so check it at an upgrade.

import type { PyodideAPI } from "pyodide";

export interface Emscripten {
  // For the kernels.
  memory: WebAssembly.Memory;
  addFunction(wasmFunction: WebAssembly.ExportValue): number;
  stringToNewUTF8(text: string): number;
  _malloc(bytes: number): number;
  _PyErr_Occurred(): number;
  _PyFloat_AsDouble(object: number): number;
  _PyErr_SetString(type: number, message: number): void;
  _PyImport_AddModule(name: number): number;
  _PyModule_AddFunctions(module: number, definitions: number): number;
  _PyTuple_GetItem(tuple: number, index: number): number;
  _PyTuple_Size(tuple: number): number;
  _PyType_IsSubtype(type: number, base: number): number;

  // For the snapshot.
  API: {
    config: { jsglobals: object };
    public_api: object;
    getExpectedKeys(): unknown[];
    serializeHiwireState(): object;
    restoreSnapshot(): object;
  };
  FS: PyodideAPI["FS"];
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAPU32: Uint32Array;
  LDSO: { loadedLibsByHandle: Record<number, { name: string }> };
  freeTableIndexes: number[];
  preloadedWasm: Record<string, object>;
  wasmTable: WebAssembly.Table;
  getMemory(bytes: number): number;
  growMemory(bytes: number): void;
  loadDynamicLibrary(path: string, flags: object, scope: object, handle: number): void;
  loadWebAssemblyModule(
    code: Uint8Array,
    flags: object,
    path: string,
    scope: object,
    handle: number,
  ): object;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _sbrk(bytes: number): number;
}

export function moduleOf(pyodide: PyodideAPI): Emscripten {
  return (pyodide as unknown as { _module: Emscripten })._module;
}
