import type { schema as es, Found, Glimpse, Key } from "../es/schema.ts";
import { count } from "../topic.ts";
import { didYouMean } from "./common.ts";

export const TYPES: Record<string, string> = {
  object: "an object",
  array: "a list",
  string: "a text",
  number: "a number",
  integer: "an integer",
  boolean: "true or false",
  null: "null",
};

const shown = (value: Glimpse) => ("tipo" in value ? TYPES[value.tipo] : value.texto);
const subject = ({ donde }: Found) => (donde ? `"${donde}"` : "the document");
const inside = ({ donde }: Key) => (donde ? ` in "${donde}"` : "");
const mustBe = (v: Found, what: string) =>
  `${subject(v)} must be ${what}, and it is ${shown(v.valor)}`;

export const schema: typeof es = {
  reasons: {
    "falta-clave": (v) => `the key "${v.clave}" is missing${inside(v)}`,
    "clave-desconocida": (v) =>
      `there is no key "${v.clave}"${inside(v)}${didYouMean(v.sugerencia) || `. The keys are: ${v.claves.join(", ")}`}`,
    "valor-de-otro-tipo": (v) => mustBe(v, v.tipos.map((type) => TYPES[type]).join(" or ")),
    "valor-fuera-de-lista": (v) => mustBe(v, v.admitidos.map(shown).join(" or ")),
    "valor-bajo-el-minimo": (v) => mustBe(v, `at least ${v.limite}`),
    "valor-sobre-el-maximo": (v) => mustBe(v, `at most ${v.limite}`),
    "valor-no-es-mayor": (v) => mustBe(v, `greater than ${v.limite}`),
    "valor-no-es-menor": (v) => mustBe(v, `less than ${v.limite}`),
    "texto-corto": (v) =>
      `${subject(v)} ${v.limite === 1 ? "cannot be empty" : `must have at least ${v.limite} characters`}`,
    "texto-largo": (v) => `${subject(v)} must have at most ${count(v.limite, "character")}`,
    "pocos-elementos": (v) => `${subject(v)} must have at least ${count(v.limite, "item")}`,
    "demasiados-elementos": (v) => `${subject(v)} must have at most ${count(v.limite, "item")}`,
    "elementos-repetidos": (v) => `${subject(v)} has repeated items`,
    "valor-no-admitido": (v) => `${subject(v)} cannot be ${shown(v.valor)}`,
  },
};
