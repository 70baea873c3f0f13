// The options of `verificar`, checked. A slip here must never widen what is accepted: the core
// takes an unknown key, a null or a NaN for "not given".

import type { VerifyRequest } from "../contract/protocol.ts";
import { DIFICULTADES, type Explicacion } from "../contract/types.ts";
import { Rechazo } from "../library/refusal.ts";
import { explain } from "../words/library.ts";
import type { OpcionesDeVerificacion } from "./verification.ts";

export type Demands = Omit<VerifyRequest, "tipo" | "grabacion">;

const MAX_SEED = 2 ** 32 - 1;
/** The longest that a timer can wait: 24 days. */
const MAX_MS = 2 ** 31 - 1;

function refuse(why: Explicacion): never {
  throw new Rechazo("PETICION_INVALIDA", why);
}

export function checkKeys(nombre: string, value: object, claves: string[]): void {
  if (typeof value !== "object" || value === null) {
    refuse(explain("opcion-no-es-objeto", { nombre, claves }));
  }
  const clave = Object.keys(value).find((key) => !claves.includes(key));
  if (clave !== undefined) refuse(explain("opcion-desconocida", { nombre, clave, claves }));
}

export function integer(nombre: string, value: unknown, minimo: number, maximo: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= minimo && value <= maximo) {
    return value;
  }
  const given = { valor: String(value), tipo: typeof value };
  return refuse(explain("opcion-fuera-de-rango", { nombre, minimo, maximo, ...given }));
}

export function nonEmpty(nombre: string, value: unknown): string {
  if (typeof value === "string" && value.trim() !== "") return value;
  return refuse(explain("opcion-no-es-texto", { nombre }));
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
    refuse(explain("opcion-fuera-de-lista", { nombre: "dificultad", claves: [...DIFICULTADES] }));
  }
  if (admitir.cualquierGuardado && guardado !== undefined) {
    refuse(
      explain("opciones-incompatibles", { una: "guardado", otra: "admitir.cualquierGuardado" }),
    );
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
