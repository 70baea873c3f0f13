// `--ajustes`: settings to lay over a game's own, from a JSON file or written in place.

import type { SchemaObject } from "ajv";
import type { Json, Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { EXIT, InputError } from "../errors/errors.ts";
import { isFile, MIB, readText } from "../files/files.ts";
import { isRecord, parseJson } from "../files/json.ts";
import { displayPath } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { checkSchema } from "../files/schema.ts";
import { silentChanges } from "./read-manifest.ts";

export type Settings = Record<string, Json>;

export interface WrittenSettings {
  value: unknown;
  text: string;
  /** What messages call it. */
  name: string;
}

/** A recording stands for the settings that it was played with. */
export function readSettings(argument: string): WrittenSettings {
  const isInline = /^\s*[[{]/.test(argument) && !isFile(argument);
  if (!isInline && !isFile(argument) && !/\.json$|[/\\]/i.test(argument)) {
    throw new InputError(explain("ajustes-ilegibles", { argumento: argument }));
  }
  const name = isInline ? "--ajustes" : displayPath(argument);
  const text = isInline ? argument : readText(argument, 16 * MIB);
  const value = parseJson(text, name);
  if (!isRecord(value) || value.tipo !== "grabacion") return { value, text, name };
  const recorded = value.ajustes ?? {};
  return { value: recorded, text: JSON.stringify(recorded), name };
}

function propertiesOf(objects: Record<string, unknown>[]): Record<string, SchemaObject> {
  const values = new Map<string, unknown[]>();
  for (const [key, value] of objects.flatMap(Object.entries)) {
    if (!values.get(key)?.push(value)) values.set(key, [value]);
  }
  return Object.fromEntries([...values].map(([key, seen]) => [key, schemaOf(seen)]));
}

/**
 * Takes the types that the manifest's values have, where null stands for any. An inner object may
 * gain keys, since it often holds options of which the manifest sets only some.
 */
function schemaOf(values: unknown[]): SchemaObject {
  if (values.length === 0 || values.includes(null)) return {};
  const lists = values.filter(Array.isArray);
  const objects = values.filter(isRecord);
  return {
    type: [...new Set(values.map((value) => (Array.isArray(value) ? "array" : typeof value)))],
    ...(lists.length > 0 && { items: schemaOf(lists.flat()) }),
    ...(objects.length > 0 && { properties: propertiesOf(objects) }),
  };
}

/** Throws if a key is not one of the game's, or a value is not of the type that it has there. */
export function checkSettings(
  { value, text, name }: WrittenSettings,
  { ajustes, dificultades }: Manifiesto,
): Settings {
  const properties = propertiesOf([ajustes, ...Object.values(dificultades ?? {})].filter(isRecord));
  const [key] = isRecord(value) ? Object.keys(value) : [];
  if (key !== undefined && Object.keys(properties).length === 0) {
    const why = explain("juego-sin-ajustes", { archivo: name, clave: key });
    throw new InputError(why, "AJUSTES_INVALIDOS");
  }
  const schema = { type: "object", properties, additionalProperties: false };
  const problems = silentChanges(text, name);
  if (problems.length === 0) problems.push(...checkSchema(schema, value, text, name));
  if (problems.length > 0) throw new ProblemsError(problems, EXIT.wrongCall, "AJUSTES_INVALIDOS");
  return value as Settings;
}
