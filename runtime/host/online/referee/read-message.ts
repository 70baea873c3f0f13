// A stranger's text, as a message of the protocol or not at all.

import { Ajv, type SchemaObject } from "ajv";
import { limit } from "../../contract/limits.ts";
import { type Causa, DIFICULTADES, type Json } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import { PROTOCOL, type ToReferee } from "../protocol.ts";

/** Ends the connection that caused it, and no other. */
export class Breach extends Error {
  readonly why: Causa;

  constructor(why: Causa) {
    super(why.mensaje);
    this.why = why;
  }
}

export const invalid = (detalle: string) => new Breach(refusal("mensaje-invalido", { detalle }));

const text = { type: "string", maxLength: 256 };
const flag = { type: "boolean" };
const count = { type: "integer", minimum: 0, maximum: 2 ** 31 - 1 };
const report = [count, { type: "string", pattern: "^[0-9a-f]{16}$" }];
const object = (required: Record<string, SchemaObject>, optional = {}) => ({
  type: "object",
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

const ARGUMENTS: Record<ToReferee[0], SchemaObject[]> = {
  hello: [
    object(
      { game: text, identity: text, name: text },
      {
        token: text,
        spare: text,
        watch: flag,
        resume: object({ match: text, from: { ...count, multipleOf: 3 } }),
      },
    ),
  ],
  ping: [{ type: "number" }],
  name: [text],
  ready: [flag, { enum: DIFICULTADES }, {}],
  playing: [text, flag],
  input: [{ type: "array", items: { type: "array", minItems: 3, items: { type: "integer" } } }],
  check: report,
  end: report,
  leave: [],
};

const ajv = new Ajv();
const CHECKS = new Map(
  Object.entries(ARGUMENTS).map(([type, rest]) => {
    const items = [{}, ...rest];
    return [
      type,
      ajv.compile({ type: "array", items, minItems: items.length, additionalItems: false }),
    ];
  }),
);

function parse(message: string): unknown {
  try {
    return JSON.parse(message);
  } catch {
    throw invalid("JSON");
  }
}

function nestsWithin(value: Json, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => nestsWithin(item, depth - 1));
}

/** Throws `Breach`. */
export function readMessage(source: string): ToReferee {
  const message = parse(source);
  const [type, first] = Array.isArray(message) ? message : [];
  // Before its shape, which another version may have changed.
  if (type === "hello" && Number.isInteger(first?.protocol) && first.protocol !== PROTOCOL) {
    throw new Breach(
      refusal("otro-protocolo", { protocolo: first.protocol, delArbitro: PROTOCOL }),
    );
  }
  const check = CHECKS.get(type);
  if (!check) throw invalid("[0]");
  if (!check(message)) throw invalid(ajv.errorsText(check.errors, { dataVar: type }));
  const known = message as ToReferee;
  if (known[0] === "hello" && known[1].protocol !== PROTOCOL) throw invalid("hello/1/protocol");
  if (known[0] === "ready" && !nestsWithin(known[3], limit("json_depth"))) throw invalid("ready/3");
  return known;
}

/** A name as others see it: one short line, with nothing that would reorder the text around it. */
export function cleanName(name: string): string {
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...visible].slice(0, LIMITS.nameLength).join("").trim();
}
