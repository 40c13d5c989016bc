// Style sheets give their breakpoints in px, at the usual 16 px font. The page gets them in em,
// so that a reader with a larger default font gets the layout that has room for it.

import { readFile } from "node:fs/promises";

/** app/views/screen.ts does the same for scripts. An upper limit reaches up to the next pixel. */
function inEm(query) {
  return query.replace(
    /(min|max)(-\w+: )(\d+)px/g,
    (_, end, side, px) => `${end}${side}${(Number(px) + (end === "max" ? 0.96 : 0)) / 16}em`,
  );
}

/** An esbuild plugin. */
export const breakpointsInEm = {
  name: "breakpoints",
  setup(build) {
    build.onLoad({ filter: /\.css$/, namespace: "file" }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/@media[^{]+/g, inEm),
      loader: "css",
    }));
  },
};
