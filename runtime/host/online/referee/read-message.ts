// A stranger's text, as a message of the protocol or not at all.

import { Ajv, type SchemaObject } from "ajv";
import { limit } from "../../contract/limits.ts";
import { type Causa, DIFICULTADES, type Json } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import {
  type Hello,
  MOST_LISTED,
  PROTOCOL,
  type Questions,
  ROOM_ID,
  type ToReferee,
} from "../protocol.ts";
import type { RefereedGame } from "./refereed-game.ts";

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

const secret = { type: "string", pattern: ROOM_ID.source };
const seat = { type: "array", items: secret, minItems: 2, maxItems: 2 };

const QUESTIONS: Record<keyof Questions, SchemaObject> = {
  code: object({ code: text }),
  anyone: object({ game: text, identity: text }, { full: secret, alone: secret }),
  matches: object({ seats: { type: "array", items: seat, maxItems: MOST_LISTED } }),
  bundle: object({ room: secret }),
};

const ARGUMENTS: Record<ToReferee[0], SchemaObject[]> = {
  hello: [
    object(
      { protocol: count, game: text, identity: text, name: text, token: secret },
      {
        watch: flag,
        anyone: flag,
        resume: object({ match: text, epoch: count, from: { ...count, multipleOf: 3 } }),
      },
    ),
  ],
  ask: [
    {
      anyOf: Object.entries(QUESTIONS).map(([about, rest]) => ({
        allOf: [object({ protocol: count, about: { const: about } }), rest],
      })),
    },
  ],
  ping: [{ type: "number" }],
  name: [text],
  ready: [flag],
  difficulty: [{ enum: DIFICULTADES }],
  bring: [{ type: "array", maxItems: 1 }],
  begin: [],
  remove: [count],
  away: [flag],
  playing: [text],
  input: [{ type: "array", items: { type: "array", minItems: 3, items: { type: "integer" } } }],
  check: report,
  end: report,
  proceed: [],
  recording: [],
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
  if (
    (type === "hello" || type === "ask") &&
    Number.isInteger(first?.protocol) &&
    first.protocol !== PROTOCOL
  ) {
    throw new Breach(
      refusal("otro-protocolo", { protocolo: first.protocol, delArbitro: PROTOCOL }),
    );
  }
  const check = CHECKS.get(type);
  if (!check) throw invalid("[0]");
  if (!check(message)) throw invalid(ajv.errorsText(check.errors, { dataVar: type }));
  const known = message as ToReferee;
  if (known[0] === "bring" && !nestsWithin(known[1], limit("json_depth") + 1)) {
    throw invalid("bring/1");
  }
  if (known[0] !== "hello") return known;
  // A hello is held while its room is fetched, so whatever else it carries is dropped now.
  const { protocol, game, identity, name, token, watch, anyone, resume } = known[1];
  const from = resume && { match: resume.match, epoch: resume.epoch, from: resume.from };
  return ["hello", { protocol, game, identity, name, token, watch, anyone, resume: from }];
}

/** Throws `Breach` unless a page has that version of that game. */
export function checkVersion(
  refereed: RefereedGame | undefined,
  { game, identity }: Pick<Hello, "game" | "identity">,
): RefereedGame {
  if (!refereed) throw new Breach(refusal("juego-sin-arbitro", { juego: game }));
  const { nombre, identidad } = refereed.bundle;
  if (game !== nombre) throw new Breach(refusal("sala-de-otro-juego", { juego: nombre }));
  if (identity === identidad) return refereed;
  const versions = { identidad: identity.slice(0, 8), deLaSala: identidad.slice(0, 8) };
  throw new Breach(refusal("sala-de-otra-version", versions));
}

/** A name as others see it: one short line, with nothing that would reorder the text around it. */
export function cleanName(name: string): string {
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...visible].slice(0, LIMITS.nameLength).join("").trim();
}
