// A game's scripts as a TypeScript program, with the room's globals and no others. No tsconfig.json
// is read, so a game is judged alike wherever it is.

import path from "node:path";
import type { CompilerOptions, Program, SourceFile } from "typescript";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { readText } from "../files/files.ts";
import { packagePath, withForwardSlashes } from "../files/paths.ts";
import { listFiles } from "../manifest/resources.ts";
import { KIT, WORKING_KIT } from "../recipe/kit.ts";
import type { Source } from "../recipe/loaders.ts";
import { declarations, LIBRARIES } from "./libraries.ts";
import { limitInference } from "./rules/untyped-variables.ts";
import { settingsDeclaration } from "./settings-types.ts";
import { ts } from "./typescript.ts";

const OPTIONS: CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: LIBRARIES.map((name) => `lib.${name}.d.ts`),
  paths: { [`${KIT}*`]: [path.join(WORKING_KIT, "*.ts")] },
  types: [],
  allowJs: true,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  allowArbitraryExtensions: true,
  // esbuild compiles one file at a time.
  isolatedModules: true,
  noEmit: true,
};

const SETTINGS_FILE = withForwardSlashes(packagePath("runtime/api/ajustes-del-juego.d.ts"));

/** The standard library is the same for every game, and most of the work. */
const parsedLibraries = new Map<string, SourceFile | undefined>();

const declarationsIn = (folder: string) =>
  listFiles(folder)
    .filter((name) => name.endsWith(".d.ts"))
    .map((name) => path.join(folder, name));

const MAP_TYPES = { tiled: "MapaDeTiled", ldtk: "MundoDeLdtk" };

/** A map that is saved as `.json` gives a script what other maps give, and not its own keys. */
function mapDeclarations(sources: Source[]): [file: string, text: string][] {
  return sources.flatMap(({ file, loaded }) => {
    if (!loaded?.editor || !file.endsWith(".json")) return [];
    const text = `declare const mapa: ${MAP_TYPES[loaded.editor]};\nexport = mapa;`;
    return [[withForwardSlashes(file).replace(/json$/, "d.json.ts"), text]];
  });
}

export function createProgram(
  folder: string,
  manifest: Manifiesto,
  scripts: string[],
  sources: Source[] = [],
): Program {
  const written = new Map([
    [SETTINGS_FILE, settingsDeclaration(manifest)],
    ...mapDeclarations(sources),
  ]);
  const host = ts.createCompilerHost(OPTIONS, true);
  host.getCurrentDirectory = () => folder;
  host.fileExists = (file) => written.has(file) || ts.sys.fileExists(file);
  host.readFile = (file) =>
    written.get(file) ?? (ts.sys.fileExists(file) ? readText(file) : undefined);
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => {
    if (!file.startsWith(`${host.getDefaultLibLocation?.()}/`)) return parse(file, ...rest);
    if (!parsedLibraries.has(file)) parsedLibraries.set(file, parse(file, ...rest));
    return parsedLibraries.get(file);
  };
  const own = ["scripts", "pruebas"].flatMap((name) => declarationsIn(path.join(folder, name)));
  const roots = [...declarations(), ...own, SETTINGS_FILE, ...scripts];
  const program = ts.createProgram(roots, OPTIONS, host);
  for (const file of program.getSourceFiles()) {
    if (!file.isDeclarationFile && !file.fileName.endsWith(".json")) limitInference(file);
  }
  return program;
}
