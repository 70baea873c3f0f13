// Levels on disk: the level format or, by its extension, a Tiled map.

import path from "node:path";
import { type Level, levelText, type Mover } from "../../runtime/host/contract/levels.ts";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError, inFile } from "../errors/errors.ts";
import { isFile, readBytes } from "../files/files.ts";
import { type OutputKind, writeOutput } from "../files/outputs.ts";
import { displayPath, packagePath } from "../files/paths.ts";
import { writeAtomically } from "../files/write.ts";
import { isRecord, readJson } from "../json/json.ts";
import { fromTiled } from "./from-tiled.ts";
import { TILESET_IMAGE, toTiled } from "./to-tiled.ts";

export const isMap = (file: string) => /\.tm[jx]$/i.test(file);

/** The only kind of map that a level is written as. */
const isJsonMap = (file: string) => path.extname(file).toLowerCase() === ".tmj";

/** A map counts only if it has the properties of a level: any other is a game's own. */
export const LEVEL: OutputKind = {
  name: "nivel",
  matches: (text, file) =>
    isJsonMap(file) ? /"name"\s*:\s*"formato"/.test(text) : "capas" in outlineOf(text).keys,
};

export const LEVEL_PICTURE: OutputKind = {
  name: "dibujo",
  matches: (text) => /^<svg[^>]*><title>(Nivel|\w+ level of) /.test(text),
};

/** Puts a file's name before the message of any refusal from `work`. */
export async function about<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(inFile(displayPath(file), error), error.codigo);
  }
}

/** The document, which only the validator can vouch for, and what it leaves out of a map. */
export async function readLevelFile(
  file: string,
): Promise<{ document: unknown; notes: Explicacion[] }> {
  const document = isMap(file) ? undefined : readJson(file);
  if (isRecord(document) && "jsonVersion" in document) {
    throw new InputError(inFile(displayPath(file), explain("nivel-de-ldtk")), "NIVEL_INVALIDO");
  }
  if (document !== undefined && !(isRecord(document) && "tilesets" in document)) {
    return { document, notes: [] };
  }
  const { readTiledMap } = await import("../maps/tiled/read-map.ts");
  const { MapFiles } = await import("../maps/model/map-files.ts");
  const map = await readTiledMap(new MapFiles(file));
  return about(file, () => fromTiled(map));
}

/** Fills in the defaults of a document that the validator has accepted. */
export function withDefaults(document: unknown): Level {
  const level = document as Level;
  const movers = (list?: Mover[]) =>
    (list ?? []).map(({ capa, ancho, paso, ruta }) => ({
      capa: capa ?? 0,
      ancho: ancho ?? 1,
      paso: paso ?? 1,
      ruta,
    }));
  const fondo = level.fondo ?? 1;
  const { velocidad, salto, alcance } = level.perfil ?? {};
  const perfil = { velocidad: velocidad ?? 6, salto: salto ?? 2, alcance: alcance ?? 4 };
  return {
    formato: level.formato,
    ancho: level.ancho,
    alto: level.alto,
    fondo,
    mecanica: level.mecanica ?? "ninguna",
    periodo: level.periodo ?? 1,
    perfil: fondo === 1 ? perfil : undefined,
    inicio: level.inicio,
    meta: level.meta,
    generador: level.generador,
    metricas: undefined,
    capas: level.capas,
    plataformas: movers(level.plataformas),
    obstaculos: movers(level.obstaculos),
  };
}

export function writeLevelFile(file: string, level: Level): void {
  if (!isJsonMap(file)) {
    writeOutput(file, LEVEL, levelText(level));
    return;
  }
  // The designer may have repainted it.
  const image = path.join(path.dirname(file), TILESET_IMAGE);
  if (!isFile(image)) writeAtomically(image, readBytes(packagePath("runtime/kit/losetas.png")));
  writeOutput(file, LEVEL, `${JSON.stringify(toTiled(level))}\n`);
}
