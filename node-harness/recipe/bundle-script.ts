// One entry file and all that it imports, as one ES module.

import { unescape as unescapeAddress } from "node:querystring";
import { type BuildFailure, build } from "esbuild";
import type { Guion, Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { Problem } from "../files/problems.ts";
import type { Additions } from "./additions.ts";
import { isStackOverflow } from "./deep-stack.ts";
import { toProblem } from "./esbuild-messages.ts";
import type { Mentions } from "./mentions.ts";
import { withPrelude } from "./prelude.ts";
import { readOutput } from "./read-output.ts";
import type { Recipe } from "./recipe.ts";
import { NAMESPACE, type Reading, sourcePlugin } from "./source-plugin.ts";

export interface BundledScript extends Reading {
  /** Missing if there are problems. */
  script?: Guion;
  problems: Problem[];
  mentions?: Mentions;
  /** The files of the additions that it got. */
  added?: string[];
  /** The licence comments that were taken out of it. */
  notices?: string;
}

/** esbuild writes each file's name as an address, under the plugin's namespace. */
function withPlainNames({ codigo, mapa }: Required<Guion>, { sources: read }: Reading) {
  const map: { sources: string[] } = JSON.parse(mapa);
  const sources = map.sources
    .map((source) => source.replace(`${NAMESPACE}:`, ""))
    .map((name) => (read.has(name) ? name : unescapeAddress(name)));
  return { codigo, mapa: JSON.stringify({ ...map, sources }) };
}

/** It reads esbuild's output, since only that shows what is left of a package. */
async function completed(script: Required<Guion>, additions: Additions) {
  const { codigo, mentions } = await readOutput(script.codigo);
  return { ...(await withPrelude({ ...script, codigo }, additions, mentions)), mentions };
}

/** `entry` is relative to the game's folder. */
export async function bundleScript(
  folder: string,
  entry: string,
  manifest: Manifiesto,
  recipe: Recipe,
): Promise<BundledScript> {
  const reading: Reading = { sources: new Map(), watchFiles: new Set() };
  try {
    const { outputFiles = [] } = await build({
      absWorkingDir: folder,
      entryPoints: [entry],
      outfile: "guion.js",
      write: false,
      bundle: true,
      format: "esm",
      // Not for the DOM: it picks the builds of npm packages that do without Node.
      platform: "browser",
      target: "es2023",
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
      define: { "process.env.NODE_ENV": '"production"', global: "globalThis" },
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
      plugins: [sourcePlugin(folder, manifest, recipe, reading)],
      ...recipe.options,
    });
    const output = (ending: string) =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const built = withPlainNames({ codigo: output(".js"), mapa: output(".map") }, reading);
    const script = withPlainNames(await recipe.layOut(built), reading);
    const whole = recipe.additions ? await completed(script, recipe.additions) : { script };
    return { ...reading, ...whole, notices: output(".LEGAL.txt"), problems: [] };
  } catch (failure) {
    if (isStackOverflow(failure)) {
      return { ...reading, problems: [{ archivo: entry, ...explain("codigo-hondo") }] };
    }
    const { errors } = failure as Partial<BuildFailure>;
    if (!errors) throw failure;
    return { ...reading, problems: errors.map((error) => toProblem(error, folder, entry)) };
  }
}
