// The file of `correr --guardar`: any JSON value, so it is known by what it is not.

import path from "node:path";
import { outlineOf } from "../../runtime/host/contract/outline.ts";
import type { OutputKind } from "../files/outputs.ts";

const RESERVED_NAMES = /^(juego|jugabilidad|package|package-lock|biome|[tj]sconfig.*)\.json$/i;

const OWN_TYPES =
  /^(grabacion|paquete|referencia|catalogo|exportacion|marcas|probar|determinismo)$/;

/** The keys that give away a level, a playability report or its configuration, an atlas, or Tiled's files. */
const TELLTALE_KEYS = [
  ["formato", "capas"],
  ["gate", "band"],
  ["frames", "meta"],
  ["tilewidth", "tileheight"],
  ["type", "object"],
  ["$schema"],
];

export const SAVED_PROGRESS: OutputKind = {
  name: "progreso",
  matches(text, file) {
    const { keys, isWhole } = outlineOf(text);
    const isOwnFormat = "formato" in keys && OWN_TYPES.test(String(keys.tipo));
    const isKnown = TELLTALE_KEYS.some((names) => names.every((name) => name in keys));
    return isWhole && !isOwnFormat && !isKnown && !RESERVED_NAMES.test(path.basename(file));
  },
};
