// Starts Pyodide from bytes that the page hands over, and keeps Python's files.

import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";
// @ts-expect-error The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Emscripten } from "./emscripten";
import { prepareRestore, type Snapshot } from "./snapshot";

type Bytes = Uint8Array<ArrayBuffer>;

const LIBRARY = "/python";

/** From the page's `navigator`. An iPad calls itself a Mac, and differs only by its touch points. */
export type Device = Pick<Navigator, "platform" | "maxTouchPoints">;

export async function startPyodide(
  wasm: Bytes,
  archives: Bytes[],
  device: Device,
  snapshot?: Snapshot,
): Promise<PyodideAPI> {
  // As it is imported, the loader looks for iOS, where it avoids a feature that crashes. A worker's
  // own `navigator` has no touch points.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  // Other threads do this, while this one prepares Emscripten.
  const compiled = WebAssembly.compile(wasm);
  compiled.catch(() => {}); // awaited below
  const { loadPyodide } = await import("pyodide");
  return new Promise((resolve, reject) => {
    // The loader can only fetch. It asks for the interpreter, and for a zip of the standard
    // library, which stays empty: packs must be able to add files beside the first ones.
    globalThis.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? null : "");
    // Left to itself, the loader only logs a failure here, and then never settles.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiated = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, withoutWebGl(imports)),
      }));
      instantiated.catch(reject);
      return instantiated;
    };
    loadPyodide({
      indexURL: "file:///",
      createPyodideModule(settings) {
        const prepare = (python: Emscripten) => {
          for (const archive of archives) unpack(python.FS, archive);
          if (snapshot) prepareRestore(python, snapshot);
        };
        // The loader reads `exitCode` back from this very object.
        return createPyodideModule(
          Object.assign(settings, { preRun: [...settings.preRun, prepare] }),
        );
      },
      lockFileContents: JSON.stringify({ info, packages: {} }),
      env: { PYTHONPATH: LIBRARY, PYTHONOPTIMIZE: "2", PYTHONHASHSEED: "0" },
      _loadSnapshot: snapshot?.memory,
    }).then(resolve, reject);
  });
}

/** Emscripten would compile a small module for each of some 270 functions that nothing here calls. */
function withoutWebGl(imports: WebAssembly.Imports = {}): WebAssembly.Imports {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, name: string) => (name.startsWith("emscripten_gl") ? nowhere : all[name]),
  });
  return { ...imports, "GOT.func": addresses };
}

export function unpack(files: PyodideAPI["FS"], archive: Bytes): void {
  for (const [name, content] of Object.entries(unzipSync(archive))) {
    const path = `${LIBRARY}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content, { canOwn: true });
  }
}
