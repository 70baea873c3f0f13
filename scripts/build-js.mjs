// Compiles the command and the library into dist/, which mirrors the source tree file for file.
// Files are replaced atomically, so a command that is running never sees half of one.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeWhole } from "./lib/write-whole.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} base
 * @param {string} ending
 */
const filesUnder = (base, ending) =>
  ["node-harness", "runtime"]
    .map((folder) => path.join(base, folder))
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(ending))
        .map((file) => path.join(folder, file)),
    );

/** What a release froze is only ever compiled into games. */
const sources = filesUnder(root, ".ts").filter(
  (file) => !/\.d\.ts$|\/editions\/frozen\//.test(file),
);

/**
 * Keeps every import as an import. Those of files that are not compiled must climb out of dist/.
 * @type {import("esbuild").Plugin}
 */
const keepImports = {
  name: "keep-imports",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind, path: name, resolveDir }) => {
      if (kind === "entry-point" || (name.startsWith(".") && name.endsWith(".json"))) return null;
      if (!name.startsWith(".")) return { path: name, external: true };
      if (name.endsWith(".ts")) return { path: name.replace(/ts$/, "js"), external: true };
      const from = path.join(root, "dist", path.relative(root, resolveDir));
      const target = path.relative(from, path.resolve(resolveDir, name));
      return { path: target.replaceAll(path.sep, "/"), external: true };
    });
  },
};

/**
 * A page has no packages, so a `.browser.ts` file takes all in, but for the wasm glue beside it.
 * @type {import("esbuild").Plugin}
 */
const keepGlue = {
  name: "keep-glue",
  setup({ onResolve }) {
    onResolve({ filter: /\/build\/wasm\// }, ({ path: name }) => ({
      path: `./${path.basename(name)}`,
      external: true,
    }));
  },
};

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").Plugin} plugin
 */
async function compile(entryPoints, plugin) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints,
    outbase: root,
    outdir: "dist",
    bundle: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    target: "node20.19",
    write: false,
    logLevel: "error",
    plugins: [plugin],
  });
  return outputFiles;
}

const forPages = sources.filter((file) => file.endsWith(".browser.ts"));
const forNode = sources.filter((file) => !forPages.includes(file));
const outputs = await Promise.all([compile(forNode, keepImports), compile(forPages, keepGlue)]);

for (const { path: file, text } of outputs.flat()) {
  if (statSync(file, { throwIfNoEntry: false }) && readFileSync(file, "utf8") === text) continue;
  mkdirSync(path.dirname(file), { recursive: true });
  writeWhole(file, text, { fsync: false, mode: text.startsWith("#!") ? 0o755 : 0o644 });
}

// The output of a source that has moved would still answer to its old imports.
const dist = path.join(root, "dist");
for (const file of filesUnder(dist, ".js")) {
  const source = path.join(root, path.relative(dist, file)).replace(/js$/, "ts");
  if (!existsSync(source)) rmSync(file, { force: true });
}
