// Usage: bundle.mjs FOLDER ENTRY... Writes the bundles, and sources.json with all their inputs.
// An entry is a later lab's lab.ts or a folder's entry.ts, which borrow the page's modules, or any
// other script that loads on demand.

import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build, transform } from "esbuild";
import { borrowFrom, lending } from "./borrowing.mjs";
import { styles } from "./styles.mjs";

const [outdir, ...entries] = process.argv.slice(2);
const labs = entries.filter((path) => ["lab.ts", "entry.ts"].includes(basename(path)));
const onDemand = entries.filter((path) => !labs.includes(path));
const TARGET = ["chrome112", "firefox114", "safari16.4"];
const text = { charset: "utf8", legalComments: "none" }; // notices.txt has the full texts
const shared = {
  ...text,
  outdir,
  bundle: true,
  write: false,
  metafile: true,
  target: TARGET,
  loader: { ".svg": "dataurl", ".png": "dataurl", ".woff2": "dataurl", ".xml": "text" },
  logLevel: "warning",
  logOverride: { "import-is-undefined": "error", "direct-eval": "silent" },
  plugins: [styles],
};

/** Minified in a second pass. In one, each bundle would rename its classes to the same a, b, c. */
async function bundle(options) {
  const result = await build({ ...shared, minifySyntax: true, ...options });
  for (const { path, text: source } of result.outputFiles) {
    const { target = TARGET, format } = options;
    const kind = path.endsWith(".css") ? { loader: "css" } : format === "esm" && { format };
    writeFileSync(path, (await transform(source, { ...text, ...kind, target, minify: true })).code);
  }
  return result;
}

async function pageAndLabs() {
  const main = "app/main.tsx";
  const survey = await build({ ...shared, entryPoints: [main], logLevel: "error" });
  const borrowed = new Set();
  // One build for each lab. Within one, the second lab's copy of a module would get other class names.
  const bundleLab = (path) =>
    bundle({
      entryPoints: [{ in: path, out: basename(dirname(path)) }],
      format: "esm",
      plugins: [borrowFrom(survey.metafile.inputs, borrowed), styles],
    });
  const later = await Promise.all(labs.map(bundleLab));
  // A classic script in older syntax: it must run wherever the page has to say why it cannot.
  const page = await bundle({
    stdin: { contents: lending(main, borrowed), resolveDir: "." },
    outdir: undefined,
    outfile: join(outdir, "main.js"),
    format: "iife",
    target: ["es2019", ...TARGET],
  });
  return [...later, page];
}

try {
  const results = await Promise.all([
    pageAndLabs(),
    bundle({ entryPoints: ["app/hosts/service-worker/sw.ts"], format: "iife" }),
    bundle({ entryPoints: ["app/engine/head-start.ts"], format: "iife" }),
    bundle({
      entryPoints: onDemand.map((path) => ({ in: path, out: basename(path).split(".")[0] })),
      format: "esm",
      external: ["node:*", "ws"], // Pyodide imports these under Node only
    }),
  ]);
  const sources = results.flat().flatMap((result) => Object.keys(result.metafile.inputs));
  writeFileSync(join(outdir, "sources.json"), JSON.stringify(sources));
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1; // esbuild has printed them
}
