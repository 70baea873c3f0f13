// One entry file and all that it imports, as one ES module.

import { type BuildFailure, build } from "esbuild";
import type { Guion } from "../../runtime/host/contract/types.ts";
import type { Problem } from "../files/problems.ts";
import { readManifest } from "../manifest/read-manifest.ts";
import { toProblem } from "./esbuild-messages.ts";
import { kitFolder } from "./kit.ts";
import { NAMESPACE, type Reading, sourcePlugin } from "./source-plugin.ts";

export interface BundledScript extends Reading {
  /** Missing if there are problems. */
  script?: Guion;
  problems: Problem[];
}

function withPlainNames(sourceMap: string): string {
  const map: { sources: string[] } = JSON.parse(sourceMap);
  const sources = map.sources.map((source) => source.replace(`${NAMESPACE}:`, ""));
  return JSON.stringify({ ...map, sources });
}

/** `entry` is relative to the game's folder. */
export async function bundleScript(
  folder: string,
  entry: string,
  manifest = readManifest(folder),
): Promise<BundledScript> {
  const reading: Reading = { sources: new Map(), watchFiles: new Set() };
  try {
    const { outputFiles } = await build({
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
      plugins: [sourcePlugin(folder, kitFolder(manifest), reading)],
    });
    const output = (ending: string) =>
      outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    const script = { codigo: output(".js"), mapa: withPlainNames(output(".map")) };
    return { ...reading, script, problems: [] };
  } catch (failure) {
    const { errors } = failure as Partial<BuildFailure>;
    if (!errors) throw failure;
    return { ...reading, problems: errors.map((error) => toProblem(error, entry)) };
  }
}
