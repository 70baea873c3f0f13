// Checks a JSON value against a schema.

import { Ajv, type ErrorObject, type SchemaObject } from "ajv";
import { meantBy } from "../../runtime/host/contract/english-names.ts";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { Glimpse } from "../../runtime/host/words/es/schema.ts";
import type { Problem } from "../files/problems.ts";
import { isRecord, type JsonDocument, type JsonPath } from "./json.ts";
import { type Mistake, MOST_MISTAKES, placed } from "./mistakes.ts";

/** Characters. Ajv keeps every error, so a longer text gets only its first. */
const LONGEST_FULLY_CHECKED = 2 ** 18;

// The schemas are our own, and a test checks them; doing so here would triple the start-up.
const OPTIONS = {
  verbose: true,
  allowUnionTypes: true,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
};
const thorough = new Ajv({ ...OPTIONS, allErrors: true });
const brief = new Ajv(OPTIONS);

/** A value as far as a message quotes it: a list or an object only by its kind. */
function glimpse(value: unknown): Glimpse {
  if (Array.isArray(value)) return { tipo: "array" };
  if (isRecord(value)) return { tipo: "object" };
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return { texto: text.length > 40 ? `${text.slice(0, 40)}...` : text };
}

/** The keywords that set a bound. */
const BOUNDS = {
  minimum: "valor-bajo-el-minimo",
  maximum: "valor-sobre-el-maximo",
  exclusiveMinimum: "valor-no-es-mayor",
  exclusiveMaximum: "valor-no-es-menor",
  minLength: "texto-corto",
  maxLength: "texto-largo",
  minItems: "pocos-elementos",
  minProperties: "pocos-elementos",
  maxItems: "demasiados-elementos",
  maxProperties: "demasiados-elementos",
} as const;

function ruleBroken({ keyword, params, data }: ErrorObject, donde: string): Explicacion {
  const found = { donde, valor: glimpse(data) };
  const bound = BOUNDS[keyword as keyof typeof BOUNDS];
  if (bound) return explain(bound, { ...found, limite: params.limit });
  if (keyword === "type")
    return explain("valor-de-otro-tipo", { ...found, tipos: [params.type].flat() });
  if (keyword === "const" || keyword === "enum") {
    const admitidos = (params.allowedValues ?? [params.allowedValue]).map(glimpse);
    return explain("valor-fuera-de-lista", { ...found, admitidos });
  }
  return explain(keyword === "uniqueItems" ? "elementos-repetidos" : "valor-no-admitido", found);
}

function stepsOf(pointer: string, root: unknown): JsonPath {
  let value = root;
  return pointer
    .split("/")
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const step = Array.isArray(value) ? Number(key) : key;
      value = (value as Record<string, unknown>)[key];
      return step;
    });
}

/** `controles.saltar.teclas[0]` */
function nameOf(steps: JsonPath): string {
  const parts = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return parts.join("").replace(/^\./, "");
}

function describe(error: ErrorObject, steps: JsonPath): { steps: JsonPath; why: Explicacion } {
  const donde = nameOf(steps);
  if (error.keyword === "required") {
    return { steps, why: explain("falta-clave", { donde, clave: error.params.missingProperty }) };
  }
  if (error.keyword === "additionalProperties") {
    const clave: string = error.params.additionalProperty;
    const claves = Object.keys(error.parentSchema?.properties ?? {}).filter((k) => k !== "$schema");
    const valores = { donde, clave, claves, sugerencia: meantBy(clave, claves) };
    return { steps: [...steps, clave], why: explain("clave-desconocida", valores) };
  }
  return { steps, why: ruleBroken(error, donde) };
}

export function checkSchema(schema: SchemaObject, document: JsonDocument): Problem[] {
  const { text, value } = document;
  const validate = (text.length > LONGEST_FULLY_CHECKED ? brief : thorough).compile(schema);
  if (validate(value)) return [];
  const found = (validate.errors ?? [])
    .slice(0, MOST_MISTAKES)
    .map((error) => ({ error, ...describe(error, stepsOf(error.instancePath, value)) }));
  // A mistyped key is one mistake, though it also leaves the right key missing.
  const isMistyped = ({ keyword, instancePath, params }: ErrorObject) =>
    keyword === "required" &&
    found.some(
      (other) =>
        other.error.instancePath === instancePath &&
        other.why.valores.sugerencia === params.missingProperty,
    );
  const mistakes = found
    .filter(({ error }) => !isMistyped(error))
    .map(({ steps, why }): Mistake => [steps, why]);
  return placed(document, mistakes).sort((a, b) => a.linea - b.linea || a.columna - b.columna);
}
