// A value that breaks a schema.

import { didYouMean } from "./common.ts";

/** `tipo` is as JSON Schema names it. */
export type Glimpse = { tipo: string } | { texto: string };

/** `donde` is like `controles.saltar.teclas[0]`, or empty for the whole document. */
export type Found = { donde: string; valor: Glimpse };

type Bounded = Found & { limite: number };

export type Key = { donde: string; clave: string };

export const TYPES: Record<string, string> = {
  object: "un objeto",
  array: "una lista",
  string: "un texto",
  number: "un numero",
  integer: "un numero entero",
  boolean: "true o false",
  null: "null",
};

const shown = (value: Glimpse) => ("tipo" in value ? TYPES[value.tipo] : value.texto);

const subject = ({ donde }: Found) => (donde ? `"${donde}"` : "el documento");

const inside = ({ donde }: Key) => (donde ? ` en "${donde}"` : "");

const mustBe = (v: Found, what: string) => `${subject(v)} debe ser ${what}, y es ${shown(v.valor)}`;

export const schema = {
  reasons: {
    "falta-clave": (v: Key) => `falta la clave "${v.clave}"${inside(v)}`,
    "clave-desconocida": (v: Key & { claves: string[]; sugerencia?: string }) =>
      `no existe la clave "${v.clave}"${inside(v)}${didYouMean(v.sugerencia) || `. Las que hay: ${v.claves.join(", ")}`}`,
    "valor-de-otro-tipo": (v: Found & { tipos: string[] }) =>
      mustBe(v, v.tipos.map((type) => TYPES[type]).join(" o ")),
    "valor-fuera-de-lista": (v: Found & { admitidos: Glimpse[] }) =>
      mustBe(v, v.admitidos.map(shown).join(" o ")),
    "valor-bajo-el-minimo": (v: Bounded) => mustBe(v, `al menos ${v.limite}`),
    "valor-sobre-el-maximo": (v: Bounded) => mustBe(v, `como mucho ${v.limite}`),
    "valor-no-es-mayor": (v: Bounded) => mustBe(v, `mayor que ${v.limite}`),
    "valor-no-es-menor": (v: Bounded) => mustBe(v, `menor que ${v.limite}`),
    "texto-corto": (v: Bounded) =>
      `${subject(v)} ${v.limite === 1 ? "no puede estar vacio" : `debe tener al menos ${v.limite} caracteres`}`,
    "texto-largo": (v: Bounded) => `${subject(v)} debe tener como mucho ${v.limite} caracteres`,
    "pocos-elementos": (v: Bounded) => `${subject(v)} debe tener al menos ${v.limite} elementos`,
    "demasiados-elementos": (v: Bounded) =>
      `${subject(v)} debe tener como mucho ${v.limite} elementos`,
    "elementos-repetidos": (v: Found) => `${subject(v)} tiene elementos repetidos`,
    "valor-no-admitido": (v: Found) => `${subject(v)} no admite ${shown(v.valor)}`,
  },
};
