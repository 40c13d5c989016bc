// Makes the SIMD kernels a built-in Python module, `unfold_kernels`. A call through JavaScript
// would cost more than most of the kernels do, so they go straight into Python's function table.

import type { PyodideAPI } from "pyodide";
import { moduleOf } from "../emscripten";

const METH_FASTCALL = 0x80;
const METH_KEYWORDS = 0x2;

/** In the order of `Refusal` in assembly/ndarray.ts, which counts from 1. */
const REFUSALS = [
  ["TypeError", "this kernel takes arrays of another type"],
  ["ValueError", "the shapes do not fit this kernel"],
  ["ValueError", "out is read-only"],
  ["ValueError", "out overlaps an input"],
] as const;

/** Call once NumPy can be imported, and before `unfold_lab` is. */
export function installKernels(pyodide: PyodideAPI, bytes: BufferSource): void {
  const python = moduleOf(pyodide);
  const addressOf = (expression: string): number => pyodide.runPython(`id(${expression})`);
  const errors = REFUSALS.map(
    ([type, message]) => [addressOf(type), python.stringToNewUTF8(message)] as const,
  );
  // Compiling in the background would wait behind the optimisation of Python itself.
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
    env: { memory: python.memory },
    host: {
      ndarrayType: addressOf("__import__('numpy').ndarray"),
      none: addressOf("None"),
      outName: addressOf("__import__('sys').intern('out')"),
      asDouble: python._PyFloat_AsDouble,
      errorOccurred: python._PyErr_Occurred,
      isSubtype: python._PyType_IsSubtype,
      malloc: python._malloc,
      tupleItem: python._PyTuple_GetItem,
      tupleSize: python._PyTuple_Size,
      raise(refusal: number): number {
        python._PyErr_SetString(...(errors[refusal - 1] as [number, number]));
        return 0;
      },
    },
  });

  // An array of PyMethodDef {name, function, flags, doc}, closed by an empty one. Never freed.
  const fields = Object.entries(instance.exports).flatMap(([name, kernel]) => [
    python.stringToNewUTF8(name),
    python.addFunction(kernel),
    METH_FASTCALL | METH_KEYWORDS,
    0,
  ]);
  fields.push(0, 0, 0, 0);
  const definitions = python._malloc(4 * fields.length);
  new Uint32Array(python.memory.buffer, definitions, fields.length).set(fields);
  const module = python._PyImport_AddModule(python.stringToNewUTF8("unfold_kernels"));
  python._PyModule_AddFunctions(module, definitions);
}
