// Puts the additions that a script needs at its top.

import path from "node:path";
import { build } from "esbuild";
import type { Guion } from "../../runtime/host/contract/types.ts";
import { packageRoot } from "../files/paths.ts";
import { type Additions, modulesFor } from "./additions.ts";
import type { Mentions } from "./mentions.ts";

/** `hidden` are the script's own names, which would come between the additions and a global. */
async function compile({ folder, aliases }: Additions, modules: string[], hidden: Set<string>) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packageRoot,
    stdin: {
      contents: modules.map((name) => `import ${JSON.stringify(name)};`).join("\n"),
      resolveDir: folder,
    },
    alias: aliases,
    write: false,
    metafile: true,
    bundle: true,
    format: "iife",
    // The builds for browsers count on the very globals that these provide.
    platform: "neutral",
    target: "es2023",
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    // This also leaves out the paths of the files, which depend on where the package is installed.
    minify: true,
    define: {
      ...Object.fromEntries([...hidden].map((name) => [name, `globalThis.${name}`])),
      // core-js salts its private keys with a random number, which would take a draw from `azar`.
      "Math.random": "globalThis.Number",
    },
    logLevel: "silent",
  });
  const files = Object.keys(metafile.inputs).filter((name) => name !== "<stdin>");
  return {
    prelude: outputFiles.map(({ text }) => text).join(""),
    added: files.map((name) => path.resolve(packageRoot, name)),
  };
}

/** `added` are the files that went into it. */
export async function withPrelude(
  script: Required<Guion>,
  additions: Additions,
  mentions: Mentions,
) {
  const modules = modulesFor(additions, mentions);
  if (modules.length === 0) return { script, added: [] };
  const { prelude, added } = await compile(additions, modules, mentions.outermost);
  const map: { mappings: string } = JSON.parse(script.mapa);
  // A semicolon ends each line of a source map.
  const mappings = ";".repeat(prelude.split("\n").length - 1) + map.mappings;
  const codigo = prelude + script.codigo.replace(/^#!/, "//");
  return { script: { codigo, mapa: JSON.stringify({ ...map, mappings }) }, added };
}
