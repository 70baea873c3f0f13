// A game's folder, as the one document that every engine takes.

import path from "node:path";
import { bundleFormatOf, editionOf } from "../../runtime/host/contract/editions.ts";
import { limit, limitInMib } from "../../runtime/host/contract/limits.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { recipeOf } from "../editions/recipes.ts";
import { EXIT, InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { type Problem, ProblemsError } from "../files/problems.ts";
import { checkCase, similarFile } from "../files/spelling.ts";
import { MANIFEST_FILE } from "../manifest/find-game.ts";
import { readManifest } from "../manifest/read-manifest.ts";
import { listFiles, RESOURCES_FOLDER } from "../manifest/resources.ts";
import { type BundledScript, bundleScript } from "../recipe/bundle-script.ts";
import type { Source } from "../recipe/loaders.ts";

export const GAME_ENTRY = "scripts/principal.ts";
export const BOT_ENTRY = "pruebas/guion.ts";
export const HINTS_ENTRY = "pruebas/pistas.ts";

export interface BundledGame {
  folder: string;
  paquete: Paquete;
  /** What went into the game's module, and into the bot's. */
  sources: { game: Source[]; bot: Source[] };
  /** The files of the additions that each got. */
  added: { game: string[]; bot: string[] };
  /** Absolute paths, some of which may not exist yet. Packages and art are not among them. */
  watchFiles: string[];
  /** What is not applied of its maps and atlases. Each `archivo` is absolute. */
  warnings: Problem[];
}

/** The scripts do not compile. */
export class BundleError extends ProblemsError {
  readonly watchFiles: string[];

  constructor(problems: Problem[], folder: string, watchFiles: string[]) {
    super(problems, EXIT.failed, "SINTAXIS", folder);
    this.watchFiles = watchFiles;
  }
}

/** The game and its bot may both import the same broken file. */
function distinct(problems: Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

/** In order of name, since esbuild loads files in no fixed order. */
function tablesOf(sources: Source[]): NonNullable<Paquete["losetas"]> {
  const tables = sources.flatMap(({ loaded }) => Object.entries(loaded?.tables ?? {}));
  return Object.fromEntries(tables.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A map may also show pictures that are made from Aseprite's files. */
function withPictures(files: string[], tables: NonNullable<Paquete["losetas"]>): string[] {
  const shown = Object.values(tables).flatMap(({ tramos }) => tramos.map(({ imagen }) => imagen));
  return [...new Set([...files, ...shown])].sort();
}

/** Leaves out the tables that have no entry. */
function unlessEmpty<Tables extends Record<string, object>>(tables: Tables): Partial<Tables> {
  const kept = Object.entries(tables).filter(([, table]) => Object.keys(table).length > 0);
  return Object.fromEntries(kept) as Partial<Tables>;
}

/** A module that a game may have beside its bundle, such as the explorer's hints. */
export async function bundleAside(folder: string, entry: string, status: number = EXIT.failed) {
  checkCase(folder, entry);
  if (!isFile(path.join(folder, entry))) return undefined;
  const manifest = readManifest(folder);
  const { script, problems } = await bundleScript(
    folder,
    entry,
    manifest,
    recipeOf(editionOf(manifest)),
  );
  if (!script) throw new ProblemsError(problems, status, "SINTAXIS", folder);
  return script;
}

/** `edition` is for a manifest that names none. Default: the newest. */
export async function bundleGame(
  gameFolder: string,
  { edition }: { edition?: number } = {},
): Promise<BundledGame> {
  const folder = path.resolve(gameFolder);
  const inside = (file: string) => path.join(folder, file);
  for (const name of [MANIFEST_FILE, GAME_ENTRY, BOT_ENTRY, RESOURCES_FOLDER])
    checkCase(folder, name);
  const manifiesto = readManifest(folder, edition);
  const recipe = recipeOf(editionOf(manifiesto));
  if (!isFile(inside(GAME_ENTRY))) {
    const parecido = similarFile(inside(GAME_ENTRY), folder);
    throw new InputError(
      explain("falta-guion", { archivo: displayPath(inside(GAME_ENTRY)), parecido }),
    );
  }
  const [game, bot] = await Promise.all([
    bundleScript(folder, GAME_ENTRY, manifiesto, recipe),
    isFile(inside(BOT_ENTRY)) ? bundleScript(folder, BOT_ENTRY, manifiesto, recipe) : undefined,
  ]);
  const read = [...game.watchFiles, ...(bot?.watchFiles ?? [])];
  const watchFiles = [...new Set([inside(MANIFEST_FILE), inside(BOT_ENTRY), ...read])].sort();
  const problems = distinct([...game.problems, ...(bot?.problems ?? [])]);
  if (!game.script || problems.length > 0) throw new BundleError(problems, folder, watchFiles);

  const measures = (script?: BundledScript) => script?.mentions?.members.has("medir");
  const recursos = listFiles(inside(RESOURCES_FOLDER));
  const fuentes =
    measures(game) || measures(bot)
      ? await recipe.fonts(inside(RESOURCES_FOLDER), recursos)
      : undefined;
  const sources = { game: [...game.sources.values()], bot: [...(bot?.sources.values() ?? [])] };
  const losetas = tablesOf(sources.game);
  const animations = recipe.animations(inside(RESOURCES_FOLDER), recursos);
  const animaciones = unlessEmpty({ animaciones: animations.table });
  const licencias = [...new Set([game.notices, bot?.notices])].join("");
  const paquete: Paquete = {
    formato: bundleFormatOf(manifiesto),
    tipo: "paquete",
    nombre: path.basename(folder).normalize("NFC"),
    identidad: recipe.identity({
      manifest: manifiesto,
      code: game.script.codigo,
      sources: sources.game,
      tables: { ...(measures(game) && { fuentes }), ...animaciones },
    }),
    manifiesto,
    juego: game.script,
    ...(bot && { bot: bot.script }),
    recursos: withPictures(recursos, losetas),
    ...(fuentes && { fuentes }),
    ...animaciones,
    ...unlessEmpty({ losetas }),
    ...(game.mentions && { usa: game.mentions.uses }),
    ...(licencias && { licencias }),
  };
  if (Buffer.byteLength(JSON.stringify(paquete)) > limit("bundle_bytes")) {
    const why = explain("codigo-grande", {
      carpeta: displayPath(folder),
      mib: limitInMib("bundle_bytes"),
    });
    throw new InputError(why, "DEMASIADO_GRANDE");
  }
  const ofMaps = [...sources.game, ...sources.bot].flatMap(({ loaded }) => loaded?.warnings ?? []);
  const warnings = distinct([...ofMaps, ...animations.warnings]);
  const added = { game: game.added ?? [], bot: bot?.added ?? [] };
  return { folder, paquete, sources, added, watchFiles, warnings };
}
