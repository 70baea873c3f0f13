// The tags of a game's Aseprite atlases, as the animations that pieces play by name.

import path from "node:path";
import {
  type Atlas,
  type AtlasFile,
  type AtlasTag,
  readAtlas,
} from "../../runtime/host/contract/atlas.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { Explicacion, Paquete } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import type { Problem } from "../files/problems.ts";
import { atlasFile } from "../manifest/atlas-file.ts";
import { framesOfTags } from "./tag-frames.ts";

type Table = NonNullable<Paquete["animaciones"]>;

const NEWEST_READING = { readAtlas, framesOfTags };
export type AtlasReading = typeof NEWEST_READING;

const MOST_FRAMES = limit("list_items");
const HOUR_MS = 3_600_000;
const DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"];

/** As in Aseprite, each way of a ping-pong is one repeat, and the frame that it turns on shows once. */
function orderOf(frames: number[], direction: string, repeats: number): number[] {
  const there = direction.endsWith("reverse") ? frames.toReversed() : frames;
  const bounces = direction.startsWith("pingpong") && there.length > 1;
  const back = there.toReversed();
  if (repeats === 0) return bounces ? [...there, ...back.slice(1, -1)] : there;
  return Array.from({ length: Math.min(repeats, MOST_FRAMES + 1) }, (_, pass) =>
    bounces && pass > 0 ? (pass % 2 === 1 ? back : there).slice(1) : there,
  ).flat();
}

function animationOf(tag: AtlasTag, own: number[], { frames }: Atlas): Table[string] | Explicacion {
  const { name: nombre, direction: direccion = "forward" } = tag;
  if (own.length === 0) return explain("etiqueta-fuera", { nombre });
  if (!DIRECTIONS.includes(direccion))
    return explain("etiqueta-sin-direccion", { nombre, direccion });
  const repeats = Math.max(0, Math.floor(Number(tag.repeat)) || 0);
  const fotogramas = own.length <= MOST_FRAMES ? orderOf(own, direccion, repeats) : undefined;
  if (!fotogramas || fotogramas.length > MOST_FRAMES) {
    return explain("etiqueta-larga", { nombre, limite: MOST_FRAMES });
  }
  const lengthOf = (index: number) =>
    Math.min(HOUR_MS, Math.max(1, Math.round(frames[index]?.ms ?? 0)));
  return { fotogramas, ms: fotogramas.map(lengthOf), bucle: repeats === 0 };
}

/** A damaged one is reported where a script names it. */
function jsonIn(folder: string, name: string, names: string[]): AtlasFile | undefined {
  try {
    return atlasFile(folder, name, names);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** `names` are the files of `folder`, which is a game's `recursos/`. */
export function animationsIn(
  folder: string,
  names: string[],
  reading = NEWEST_READING,
): { table: Table; warnings: Problem[] } {
  const table = new Map<string, Table[string]>();
  const warnings: Problem[] = [];
  for (const name of names.filter((one) => /\.json$/i.test(one))) {
    const source = jsonIn(folder, name, names);
    const atlas = source && reading.readAtlas(source);
    if (!atlas) continue;
    const warn = (why: Explicacion) => warnings.push({ archivo: path.join(folder, name), ...why });
    for (const clave of atlas.unread) warn(explain("atlas-sin-aplicar", { clave }));
    for (const imagen of new Set(atlas.frames.map(({ picture }) => picture))) {
      if (!names.includes(imagen)) warn(explain("atlas-sin-imagen", { imagen }));
    }
    for (const [place, { frames, doubt }] of reading.framesOfTags(atlas).entries()) {
      const tag = atlas.tags[place] as AtlasTag;
      const key = `${name}#${tag.name}`;
      if (table.size === limit("object_keys")) {
        warn(explain("demasiadas-etiquetas", { nombre: tag.name, limite: table.size }));
        break;
      }
      const made = table.has(key)
        ? explain("etiqueta-repetida", { nombre: tag.name })
        : animationOf(tag, frames, atlas);
      if ("mensaje" in made) {
        warn(made);
        continue;
      }
      table.set(key, made);
      if (doubt) warn(explain("etiqueta-dudosa", { nombre: tag.name, duda: doubt }));
    }
  }
  return { table: Object.fromEntries(table), warnings };
}
