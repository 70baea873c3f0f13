// What a page can ask of the player: from code, from an element's attributes or from an address.

import { FRAMES_PER_SECOND, limit } from "../../runtime/host/contract/limits.ts";
import {
  DIFICULTADES,
  type Dificultad,
  type Json,
  type Paquete,
} from "../../runtime/host/contract/types.ts";
import { problem } from "./problem.ts";

export interface OpcionesDeInicio {
  /** From 0 to 2^32 - 1. Default: a fresh one for each match. */
  semilla?: number;
  /** Default `normal`. */
  dificultad?: Dificultad;
  /** How many seats are taken. Default: the start card asks, or else all. */
  jugadores?: number;
  /** The game's bot plays. */
  bot?: boolean;
  /** Laid over the game's settings. Such a match is `asistida`. */
  ajustes?: Record<string, Json>;
  /** What the game reads as `juego.guardado`. If given, even as null, the browser's storage is not used. */
  guardado?: Json;
  /** The text of a recording to play back. */
  grabacion?: string;
  /** Opens paused at this frame. */
  cuadro?: number;
  /** Of a bot's match or a playback: from 0.25 to 16. */
  velocidad?: number;
  /** Skips the start screen. */
  empezar?: boolean;
}

export interface OpcionesDeReproductor extends OpcionesDeInicio {
  /** A game of the site that `greengames.js` came from. */
  juego?: string;
  /** In place of `juego`: a bundle or its address. */
  paquete?: Paquete | string | URL;
  /** The address of the folder with the game's art. Default: `recursos/` beside the bundle. */
  recursos?: string | URL;
  /** No bot, no rewinding, no stored progress. Always so on a site exported with `--competicion`. */
  competicion?: boolean;
  /** Such as `es` or `en`. Default: the manifest's, or else the browser's. */
  idioma?: string;
}

export const LARGEST_SEED = 2 ** 32 - 1;
const RANGES = {
  semilla: { minimo: 0, maximo: LARGEST_SEED },
  cuadro: { minimo: 0, maximo: limit("match_seconds") * FRAMES_PER_SECOND },
  velocidad: { minimo: 0.25, maximo: 16 },
};

const INVALID = "OPCION_INVALIDA";
const NUMBER = /^\d+(\.\d+)?$/;

const given = (value: unknown) => ({ valor: String(value) });

export function checkOptions(options: OpcionesDeReproductor): void {
  const { dificultad, bot, grabacion, idioma } = options;
  for (const opcion of ["semilla", "cuadro", "velocidad", "jugadores"] as const) {
    const value: unknown = options[opcion];
    if (typeof value === "string" && NUMBER.test(value))
      throw problem(INVALID, "opcion-es-texto", { opcion, ...given(value) });
  }
  for (const opcion of ["empezar", "competicion"] as const) {
    // Code may give 1 or 0 for these, but no text: "false" would pass for true.
    if (typeof options[opcion] === "string")
      throw problem(INVALID, "opcion-si-o-no", { opcion, ...given(options[opcion]) });
  }
  if (idioma !== undefined && typeof idioma !== "string")
    throw problem(INVALID, "opcion-idioma", given(idioma));
  for (const opcion of ["semilla", "cuadro", "velocidad"] as const) {
    const [value, range] = [options[opcion], RANGES[opcion]];
    const isOfKind = opcion === "velocidad" ? Number.isFinite : Number.isInteger;
    if (value !== undefined && !(isOfKind(value) && value >= range.minimo && value <= range.maximo))
      throw problem(INVALID, `opcion-${opcion}`, { ...given(value), ...range });
  }
  if (dificultad !== undefined && !DIFICULTADES.includes(dificultad))
    throw problem(INVALID, "opcion-dificultad", given(dificultad));
  if (bot !== undefined && typeof bot !== "boolean")
    throw problem(INVALID, "opcion-bot", given(bot));
  if (grabacion !== undefined && typeof grabacion !== "string")
    throw problem(INVALID, "opcion-grabacion", given(grabacion));
}

const word = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const plain = (text: string) => text || undefined;
const number = (text: string) => (NUMBER.test(text) ? Number(text) : plain(text));

function flag(text: string, name: string): boolean | string {
  // HTML also turns an attribute on by giving it its own name.
  if (["", "1", "true", "si", "yes", name].includes(word(text))) return true;
  return ["0", "false", "no"].includes(word(text)) ? false : text;
}

const READERS = {
  juego: plain,
  semilla: number,
  dificultad: (text: string) => plain(word(text)),
  bot: flag,
  cuadro: number,
  jugadores: number,
  velocidad: number,
  empezar: flag,
  competicion: flag,
  idioma: plain,
};

export const TEXT_OPTIONS = Object.keys(READERS);

/** Reads options written as text. What makes no sense stays as typed, for `checkOptions` to quote. */
export function optionsFromText(read: (name: string) => string | null): OpcionesDeReproductor {
  const entries = Object.entries(READERS).map(([name, parse]) => {
    const text = read(name);
    return [name, text === null ? undefined : parse(text.trim(), name)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
