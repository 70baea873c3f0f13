// An `Entrada`, checked and written as the numbers of src/match/requests/request.hpp.

import { limit } from "../contract/limits.ts";
import type { Controls } from "../contract/protocol.ts";
import type { Entrada, EntradaDeJugador, Explicacion } from "../contract/types.ts";
import { explain } from "../words/library.ts";
import { Rechazo } from "./refusal.ts";

const SLOT = { actions: 0, x: 1, y: 2, pressing: 3, wheel: 4, letter: 5, axes: 6 };
const PER_PLAYER = SLOT.axes + limit("axes");

function refuse(explanation: Explicacion): never {
  throw new Rechazo("PETICION_INVALIDA", explanation);
}

function check(holds: boolean, ruta: string, tipo: "objeto" | "lista" | "numero" | "booleano") {
  if (!holds) refuse(explain("entrada-de-otro-tipo", { ruta, tipo }));
}

function checkObject(value: unknown, path: string): void {
  check(typeof value === "object" && value !== null && !Array.isArray(value), path, "objeto");
}

function finite(value: number, path: string): number {
  check(Number.isFinite(value), path, "numero");
  return value;
}

function indexAmong(conocidas: string[], nombre: string, ruta: string): number {
  const index = conocidas.indexOf(nombre);
  return index >= 0 ? index : refuse(explain("control-desconocido", { ruta, nombre, conocidas }));
}

function writePlayer(
  into: Float64Array,
  at: number,
  player: EntradaDeJugador,
  path: string,
  controls: Controls,
): void {
  checkObject(player, path);
  const { acciones, ejes, puntero, letra } = player;
  if (acciones != null) {
    check(Array.isArray(acciones), `${path}.acciones`, "lista");
    let bits = 0;
    for (const name of acciones)
      bits |= 1 << indexAmong(controls.acciones, name, `${path}.acciones`);
    into[at + SLOT.actions] = bits >>> 0;
  }
  if (ejes != null) {
    checkObject(ejes, `${path}.ejes`);
    for (const [name, value] of Object.entries(ejes)) {
      if (value === undefined) continue;
      const axis = indexAmong(controls.ejes, name, `${path}.ejes`);
      into[at + SLOT.axes + axis] = finite(value, `${path}.ejes.${name}`);
    }
  }
  if (puntero != null) {
    checkObject(puntero, `${path}.puntero`);
    const pressing = puntero.mantenido ?? false;
    check(typeof pressing === "boolean", `${path}.puntero.mantenido`, "booleano");
    into[at + SLOT.x] = finite(puntero.x, `${path}.puntero.x`);
    into[at + SLOT.y] = finite(puntero.y, `${path}.puntero.y`);
    into[at + SLOT.pressing] = Number(pressing);
    into[at + SLOT.wheel] = finite(puntero.rueda ?? 0, `${path}.puntero.rueda`);
  }
  if (letra != null) {
    if (typeof letra !== "string" || [...letra].length > 1) {
      refuse(explain("letra-invalida", { ruta: `${path}.letra` }));
    }
    into[at + SLOT.letter] = letra.codePointAt(0) ?? 0;
  }
}

/** Throws `Rechazo`, and `into` then holds nothing of use. */
export function writeInput(into: Float64Array, input: Entrada, controls: Controls): void {
  checkObject(input, "entrada");
  into.fill(0);
  const players = input.jugadores ?? [];
  check(Array.isArray(players), "jugadores", "lista");
  if (players.length > controls.jugadores) {
    refuse(explain("demasiados-jugadores", { maximo: controls.jugadores }));
  }
  for (const [index, player] of players.entries()) {
    writePlayer(into, 1 + index * PER_PLAYER, player, `jugadores[${index}]`, controls);
  }
  const move = input.jugada;
  if (move == null) return;
  const maximo = limit("legal_actions") - 1;
  if (!Number.isInteger(move) || move < 0 || move > maximo)
    refuse(explain("jugada-invalida", { maximo }));
  into[0] = move + 1;
}
