// The options of `verificar`, checked. A slip here must never widen what is accepted: the core
// takes an unknown key, a null or a NaN for "not given".

import type { VerifyRequest } from "../contract/protocol.ts";
import { DIFICULTADES } from "../contract/types.ts";
import { Rechazo } from "../library/refusal.ts";
import type { OpcionesDeVerificacion } from "./verification.ts";

export type Demands = Omit<VerifyRequest, "tipo" | "grabacion">;

const MAX_SEED = 2 ** 32 - 1;
/** The longest that a timer can wait: 24 days. */
const MAX_MS = 2 ** 31 - 1;

function refuse(message: string): never {
  throw new Rechazo("PETICION_INVALIDA", message);
}

export function checkKeys(name: string, value: object, keys: string[]): void {
  const known = keys.join(", ");
  if (typeof value !== "object" || value === null) refuse(`${name} debe ser un objeto: ${known}`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) refuse(`${name} no tiene "${unknown}". Tiene: ${known}`);
}

export function integer(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  const given = typeof value === "string" ? `el texto "${value}"` : String(value);
  return refuse(`${name} debe ser un entero de ${least} a ${most}, y es ${given}`);
}

function limit(name: string, value: number, most = Number.MAX_SAFE_INTEGER): number {
  return value === Infinity ? most : integer(`presupuesto.${name}`, value, 0, most);
}

export function readOptions(options: OpcionesDeVerificacion) {
  const keys = ["semilla", "dificultad", "guardado", "ajustes", "presupuesto", "admitir"];
  checkKeys("opciones", options, keys);
  const { semilla, dificultad, guardado, ajustes, presupuesto = {}, admitir = {} } = options;
  checkKeys("presupuesto", presupuesto, ["cuadros", "operaciones", "ms"]);
  checkKeys("admitir", admitir, ["incompleta", "fallida", "cualquierGuardado"]);
  // An undefined seed is most likely a failed look-up of the one that was handed out.
  if ("semilla" in options) integer("semilla", semilla, 0, MAX_SEED);
  if (dificultad !== undefined && !DIFICULTADES.includes(dificultad)) {
    refuse(`dificultad debe ser una de: ${DIFICULTADES.join(", ")}`);
  }
  if (admitir.cualquierGuardado && guardado !== undefined) {
    refuse("da guardado o admitir.cualquierGuardado, no los dos");
  }
  const { cuadros = 216_000, operaciones = 1e9, ms = 60_000 } = presupuesto;
  const demands: Demands = {
    semilla,
    dificultad,
    ajustes,
    guardado: admitir.cualquierGuardado ? undefined : (guardado ?? null),
    presupuesto: {
      cuadros: limit("cuadros", cuadros),
      operaciones: limit("operaciones", operaciones),
    },
  };
  return { demands, admitir, ms: limit("ms", ms, MAX_MS) };
}
