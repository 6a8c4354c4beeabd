/** Prints the widget's document: `source/` as one file, minified. */

import { readFileSync } from "node:fs";
import { stdout } from "node:process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { minify } from "html-minifier-terser";

/** @param {string} name */
const source = (name) => fileURLToPath(new URL(`source/${name}`, import.meta.url));

/** @param {string} name */
const bundled = (name) =>
  buildSync({ entryPoints: [source(name)], bundle: true, minify: true, write: false })
    .outputFiles[0].text;

const whole = readFileSync(source("board.html"), "utf8").replace(
  /\/\* (\S+) \*\//g,
  (_, /** @type {string} */ name) => bundled(name),
);

stdout.write(
  await minify(whole, {
    collapseWhitespace: true,
    removeComments: true,
    minifyJS: { ecma: 2020, compress: { passes: 3 } },
  }),
);
