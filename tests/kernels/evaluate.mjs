// Usage: evaluate.mjs KERNELS.wasm PACKAGES. Starts Pyodide with the kernels, then answers each line
// of its input, [module, function, arguments], with a line: {value} or {error}.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";

const [kernels, packages] = process.argv.slice(2);
const entryPoints = ["app/engine/kernels/install.ts"];
const { outputFiles } = buildSync({ entryPoints, bundle: true, format: "esm", write: false });
const script = encodeURIComponent(outputFiles[0].text);
const { installKernels } = await import(`data:text/javascript,${script}`);

const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1" },
  stdout: console.error,
});
pyodide.mountNodeFS("/packages", packages);
pyodide.mountNodeFS("/project", process.cwd());
pyodide.runPython("import sys; sys.path += ['/packages', '/project/py', '/project/tests']");
installKernels(pyodide, readFileSync(kernels));

const answer = pyodide.runPython(`
import importlib, json

def answer(line):
    module, name, arguments = json.loads(line)
    return json.dumps({"value": getattr(importlib.import_module(module), name)(*arguments)})

answer`);

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(answer(line));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
