// Checks a JSON value against a schema.

import { Ajv, type ErrorObject, type SchemaObject } from "ajv";
import { meantBy } from "../../runtime/host/contract/english-names.ts";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import type { Glimpse } from "../../runtime/host/words/es/schema.ts";
import { isRecord, type JsonPath, positionFinder } from "./json.ts";
import type { Problem } from "./problems.ts";

const MAX_PROBLEMS = 50;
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

function ruleBroken({ keyword, params, data }: ErrorObject, donde: string): Explicacion {
  const found = { donde, valor: glimpse(data) };
  const bounded = { ...found, limite: params.limit };
  switch (keyword) {
    case "type":
      return explain("valor-de-otro-tipo", { ...found, tipos: [params.type].flat() });
    case "const":
      return explain("valor-fuera-de-lista", {
        ...found,
        admitidos: [glimpse(params.allowedValue)],
      });
    case "enum":
      return explain("valor-fuera-de-lista", {
        ...found,
        admitidos: params.allowedValues.map(glimpse),
      });
    case "minimum":
      return explain("valor-bajo-el-minimo", bounded);
    case "maximum":
      return explain("valor-sobre-el-maximo", bounded);
    case "exclusiveMinimum":
      return explain("valor-no-es-mayor", bounded);
    case "exclusiveMaximum":
      return explain("valor-no-es-menor", bounded);
    case "minLength":
      return explain("texto-corto", bounded);
    case "maxLength":
      return explain("texto-largo", bounded);
    case "minItems":
    case "minProperties":
      return explain("pocos-elementos", bounded);
    case "maxItems":
    case "maxProperties":
      return explain("demasiados-elementos", bounded);
    case "uniqueItems":
      return explain("elementos-repetidos", found);
    default:
      return explain("valor-no-admitido", found);
  }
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

/** `value` was parsed from `text`, which is the file `archivo`. Other text than JSON needs `positionOf`. */
export function checkSchema(
  schema: SchemaObject,
  value: unknown,
  text: string,
  archivo: string,
  positionOf = positionFinder(text),
): Problem[] {
  const validate = (text.length > LONGEST_FULLY_CHECKED ? brief : thorough).compile(schema);
  if (validate(value)) return [];
  const found = (validate.errors ?? [])
    .slice(0, MAX_PROBLEMS)
    .map((error) => ({ error, ...describe(error, stepsOf(error.instancePath, value)) }));
  // A mistyped key is one mistake, though it also leaves the right key missing.
  const isMistyped = ({ keyword, instancePath, params }: ErrorObject) =>
    keyword === "required" &&
    found.some(
      (other) =>
        other.error.instancePath === instancePath &&
        other.why.valores.sugerencia === params.missingProperty,
    );
  return found
    .filter(({ error }) => !isMistyped(error))
    .map(({ steps, why }) => ({ archivo, ...positionOf(steps), ...why }))
    .sort((a, b) => a.linea - b.linea || a.columna - b.columna);
}
