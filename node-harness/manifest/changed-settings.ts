// `--ajustes`: settings to lay over a game's own, from a JSON file or written in place.

import type { SchemaObject } from "ajv";
import type { Json, Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile, MIB } from "../files/files.ts";
import { refuseAny } from "../files/problems.ts";
import { documentOf, isRecord, type JsonDocument, readDocument } from "../json/json.ts";
import { silentChanges } from "../json/mistakes.ts";
import { checkSchema } from "../json/schema.ts";

export type Settings = Record<string, Json>;

/** A recording stands for the settings that it was played with. */
export function readSettings(argument: string): JsonDocument {
  const isInline = /^\s*[[{]/.test(argument) && !isFile(argument);
  if (!isInline && !isFile(argument) && !/\.json$|[/\\]/i.test(argument)) {
    throw new InputError(explain("ajustes-ilegibles", { argumento: argument }));
  }
  const document = isInline ? documentOf(argument, "--ajustes") : readDocument(argument, 16 * MIB);
  const { value, name } = document;
  const isRecording = isRecord(value) && value.tipo === "grabacion";
  return isRecording ? documentOf(JSON.stringify(value.ajustes ?? {}), name) : document;
}

/** All the values that each key has. */
export function valuesByKey<Value>(objects: Record<string, Value>[]): [string, Value[]][] {
  const values = new Map<string, Value[]>();
  for (const [key, value] of objects.flatMap(Object.entries)) {
    if (!values.get(key)?.push(value)) values.set(key, [value]);
  }
  return [...values];
}

function propertiesOf(objects: Record<string, unknown>[]): Record<string, SchemaObject> {
  return Object.fromEntries(valuesByKey(objects).map(([key, seen]) => [key, schemaOf(seen)]));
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
  document: JsonDocument,
  { ajustes, dificultades }: Manifiesto,
): Settings {
  const { value, name } = document;
  const properties = propertiesOf([ajustes, ...Object.values(dificultades ?? {})].filter(isRecord));
  const [key] = isRecord(value) ? Object.keys(value) : [];
  if (key !== undefined && Object.keys(properties).length === 0) {
    const why = explain("juego-sin-ajustes", { archivo: name, clave: key });
    throw new InputError(why, "AJUSTES_INVALIDOS");
  }
  const schema = { type: "object", properties, additionalProperties: false };
  refuseAny(silentChanges(document), "AJUSTES_INVALIDOS");
  refuseAny(checkSchema(schema, document), "AJUSTES_INVALIDOS");
  return value as Settings;
}
