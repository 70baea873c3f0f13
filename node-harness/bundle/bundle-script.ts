// One entry file and all that it imports, as one ES module.

import { parse } from "acorn";
import { type BuildFailure, build } from "esbuild";
import type { Guion, Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Problem } from "../files/problems.ts";
import { readManifest } from "../manifest/read-manifest.ts";
import { hasAdditions, modulesFor } from "./additions.ts";
import { toProblem } from "./esbuild-messages.ts";
import { withoutNeedlessNaming } from "./kept-names.ts";
import { kitFolder } from "./kit.ts";
import { type Mentions, mentionsOf } from "./mentions.ts";
import { PRELUDE, preludePlugin } from "./prelude.ts";
import { NAMESPACE, type Reading, sourcePlugin } from "./source-plugin.ts";

export interface BundledScript extends Reading {
  /** Missing if there are problems. */
  script?: Guion;
  problems: Problem[];
  /** Missing under rules 1, which add nothing to a script. */
  mentions?: Mentions;
}

function withPlainNames(sourceMap: string): string {
  const map: { sources: string[] } = JSON.parse(sourceMap);
  const sources = map.sources.map((source) => source.replace(`${NAMESPACE}:`, ""));
  return JSON.stringify({ ...map, sources });
}

interface Job {
  folder: string;
  entry: string;
  manifest: Manifiesto;
  reading: Reading;
}

/** `additions` are the modules that run first. */
async function compile(
  { folder, entry, manifest, reading }: Job,
  additions: string[] = [],
): Promise<Guion> {
  const { outputFiles } = await build({
    absWorkingDir: folder,
    entryPoints: [entry],
    inject: additions.length > 0 ? [PRELUDE] : [],
    outfile: "guion.js",
    write: false,
    bundle: true,
    format: "esm",
    // Not for the DOM: it picks the builds of npm packages that do without Node.
    platform: "browser",
    target: "es2023",
    keepNames: hasAdditions(manifest),
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    define: { "process.env.NODE_ENV": '"production"', global: "globalThis" },
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
    plugins: [preludePlugin(additions), sourcePlugin(folder, kitFolder(manifest), reading)],
  });
  const output = (ending: string) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { codigo: output(".js"), mapa: withPlainNames(output(".map")) };
}

/** Only the output shows what is left of a package, so a script that needs more is compiled again. */
async function compileWithAdditions(job: Job): Promise<{ script: Guion; mentions: Mentions }> {
  const read = async (additions?: string[]) => {
    const script = await compile(job, additions);
    const program = parse(script.codigo, { ecmaVersion: "latest", sourceType: "module" });
    return { script, program };
  };
  const alone = await read();
  const mentions = mentionsOf(alone.program);
  const additions = modulesFor(mentions);
  const { script, program } = additions.length > 0 ? await read(additions) : alone;
  return { script: { ...script, codigo: withoutNeedlessNaming(script.codigo, program) }, mentions };
}

/** `entry` is relative to the game's folder. */
export async function bundleScript(
  folder: string,
  entry: string,
  manifest = readManifest(folder),
): Promise<BundledScript> {
  const reading: Reading = { sources: new Map(), watchFiles: new Set() };
  const job = { folder, entry, manifest, reading };
  try {
    const compiled = hasAdditions(manifest)
      ? await compileWithAdditions(job)
      : { script: await compile(job) };
    return { ...reading, ...compiled, problems: [] };
  } catch (failure) {
    const { errors } = failure as Partial<BuildFailure>;
    if (!errors) throw failure;
    return { ...reading, problems: errors.map((error) => toProblem(error, entry)) };
  }
}
