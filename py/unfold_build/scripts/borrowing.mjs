// A later lab imports the page's modules as usual, and gets the very copies that the page runs.
// esbuild's own code splitting needs chunks with addresses, which the single file cannot give.

import { relative, sep } from "node:path";
import { sourceOf } from "./styles.mjs";

const LENT = "globalThis[Symbol.for('unfold.modules')]";
// Other packages and generated constants hold no state, and lending one would keep all of it.
// node_modules may be a link to a folder outside the project.
const LENDABLE = /^app\/(?!generated\/)|(^|\/)node_modules\/(preact|@preact)\//;

const inProject = (path) => relative(".", path).replaceAll(sep, "/");

/** An esbuild plugin. It adds to `borrowed` the path of each module that it leaves to the page. */
export function borrowFrom(pageInputs, borrowed) {
  return {
    name: "borrow",
    setup(build) {
      build.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === LENT || kind !== "import-statement") return;
        const found = await build.resolve(path, { kind, resolveDir, pluginData: LENT });
        const name = inProject(found.path);
        if (!(name in pageInputs && LENDABLE.test(name))) return;
        // As CommonJS, whose exports esbuild looks up at run time.
        return { path: `${name}.cjs`, namespace: "page", pluginData: inProject(sourceOf(name)) };
      });
      build.onLoad({ filter: /./, namespace: "page" }, ({ pluginData: path }) => {
        if (/(?<!\.module)\.css$/.test(path)) return { contents: "" };
        borrowed.add(path);
        return { contents: `module.exports = ${LENT}[${JSON.stringify(path)}];` };
      });
    },
  };
}

/** The source of an entry that runs `main`, and lends these modules. */
export function lending(main, borrowed) {
  const paths = [...borrowed].sort();
  return [
    `import "./${main}";`,
    ...paths.map((path, i) => `import * as m${i} from "./${path}";`),
    `${LENT} = {${paths.map((path, i) => `"${path}": m${i}`)}};`,
  ].join("\n");
}
