// The referee for a server of one's own.

import { availableParallelism } from "node:os";
import path from "node:path";
import { Rechazo } from "../library/refusal.ts";
import { LIMITS } from "../online/limits.ts";
import { explain } from "../words/library.ts";
import type { Arbitro, OpcionesDeArbitro } from "./refereeing.ts";
import { checkKeys, integer, nonEmpty } from "./verify-options.ts";

/** @internal Where `servir` keeps its recordings, and the database that goes with such a folder. */
export const MATCHES_FOLDER = "greengames-partidas";
export const databaseFor = (folder: string) =>
  process.env.GREENGAMES_BASE?.trim() || path.join(folder, "salas.sqlite");

/** @internal An origin as a browser sends it, from any address of that site. Throws `Rechazo`. */
function originOf(address: string): string {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Rechazo("PETICION_INVALIDA", explain("origen-invalido", { origen: String(address) }));
}

/** Bad options, a bad bundle or a database that cannot be opened throw a `Rechazo`. */
export async function crearArbitro(opciones: OpcionesDeArbitro): Promise<Arbitro> {
  const keys = ["juegos", "base", "origenes", "salas", "hilos", "alGrabar", "alFallar"];
  checkKeys("opciones", opciones, keys);
  const { juegos, origenes = [], salas = LIMITS.rooms } = opciones;
  const { hilos = Math.min(4, availableParallelism()) } = opciones;
  for (const [nombre, list] of Object.entries({ juegos, origenes })) {
    if (Array.isArray(list)) continue;
    throw new Rechazo("PETICION_INVALIDA", explain("opcion-no-es-lista", { nombre }));
  }
  const options = {
    juegos,
    base: nonEmpty("base", opciones.base ?? databaseFor(MATCHES_FOLDER)).trim(),
    origenes: origenes.map(originOf),
    salas: integer("salas", salas, 1, 1_000_000),
    hilos: integer("hilos", hilos, 1, 256),
    alGrabar: opciones.alGrabar ?? (() => {}),
    alFallar: opciones.alFallar ?? (({ mensaje }) => console.error(mensaje)),
  };
  // Loaded only now, so that a program that referees nothing starts sooner.
  const { RefereeHost } = await import("./referee/host.ts");
  return RefereeHost.start(options);
}
