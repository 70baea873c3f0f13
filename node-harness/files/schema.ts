// Checks a JSON value against a schema, and words what is wrong in Spanish.

import { Ajv, type ErrorObject, type SchemaObject } from "ajv";
import { suggestion } from "../errors/suggest.ts";
import { isRecord, type JsonPath, positionFinder } from "./json.ts";
import type { Problem } from "./problems.ts";

const MAX_PROBLEMS = 50;

// The schemas are our own, and a test checks them; doing so here would triple the start-up.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
});

const TYPES: Record<string, string> = {
  object: "un objeto",
  array: "una lista",
  string: "un texto",
  number: "un numero",
  integer: "un numero entero",
  boolean: "true o false",
  null: "null",
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return "una lista";
  if (isRecord(value)) return "un objeto";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
}

function ruleBroken({ keyword, params, data }: ErrorObject): string {
  const found = `, y es ${shown(data)}`;
  switch (keyword) {
    case "type": {
      const types = [params.type].flat().map((type: string) => TYPES[type]);
      return `debe ser ${types.join(" o ")}${found}`;
    }
    case "const":
      return `debe ser ${shown(params.allowedValue)}${found}`;
    case "enum":
      return `debe ser ${params.allowedValues.map(shown).join(" o ")}${found}`;
    case "minimum":
      return `debe ser al menos ${params.limit}${found}`;
    case "maximum":
      return `debe ser como mucho ${params.limit}${found}`;
    case "exclusiveMinimum":
      return `debe ser mayor que ${params.limit}${found}`;
    case "exclusiveMaximum":
      return `debe ser menor que ${params.limit}${found}`;
    case "minLength":
      return params.limit === 1
        ? "no puede estar vacio"
        : `debe tener al menos ${params.limit} caracteres`;
    case "maxLength":
      return `debe tener como mucho ${params.limit} caracteres`;
    case "minItems":
    case "minProperties":
      return `debe tener al menos ${params.limit} elementos`;
    case "maxItems":
    case "maxProperties":
      return `debe tener como mucho ${params.limit} elementos`;
    case "uniqueItems":
      return "tiene elementos repetidos";
    default:
      return `no admite ${shown(data)}`;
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

function describe(error: ErrorObject, steps: JsonPath): { steps: JsonPath; mensaje: string } {
  const inside = steps.length > 0 ? ` en "${nameOf(steps)}"` : "";
  if (error.keyword === "required") {
    return { steps, mensaje: `falta la clave "${error.params.missingProperty}"${inside}` };
  }
  if (error.keyword === "additionalProperties") {
    const key: string = error.params.additionalProperty;
    const known = Object.keys(error.parentSchema?.properties ?? {}).filter((k) => k !== "$schema");
    const hint = suggestion(key, known) || `. Las que hay: ${known.join(", ")}`;
    return { steps: [...steps, key], mensaje: `no existe la clave "${key}"${inside}${hint}` };
  }
  const subject = steps.length > 0 ? `"${nameOf(steps)}"` : "el documento";
  return { steps, mensaje: `${subject} ${ruleBroken(error)}` };
}

/** `value` was parsed from `text`, which is the file `archivo`. */
export function checkSchema(
  schema: SchemaObject,
  value: unknown,
  text: string,
  archivo: string,
): Problem[] {
  const validate = ajv.compile(schema);
  if (validate(value)) return [];
  const positionOf = positionFinder(text);
  const found = (validate.errors ?? [])
    .slice(0, MAX_PROBLEMS)
    .map((error) => ({ error, ...describe(error, stepsOf(error.instancePath, value)) }));
  // A mistyped key is one mistake, though it also leaves the right key missing.
  const isMistyped = ({ keyword, instancePath, params }: ErrorObject) =>
    keyword === "required" &&
    found.some(
      (other) =>
        other.error.instancePath === instancePath &&
        other.mensaje.endsWith(`decir "${params.missingProperty}"?`),
    );
  return found
    .filter(({ error }) => !isMistyped(error))
    .map(({ steps, mensaje }) => ({ archivo, ...positionOf(steps), mensaje }))
    .sort((a, b) => a.linea - b.linea || a.columna - b.columna);
}
