// The type of `juego.ajustes`, from the values that it takes on the three difficulties.

import { DIFICULTADES, type Json, type Manifiesto } from "../../runtime/host/contract/types.ts";
import { isRecord } from "../json/json.ts";
import { valuesByKey } from "../manifest/changed-settings.ts";

type JsonObject = Record<string, Json>;

/** A key that only some of the objects have is optional. */
function membersOf(objects: JsonObject[]): string[] {
  return valuesByKey(objects).map(
    ([key, seen]) =>
      `${JSON.stringify(key)}${seen.length < objects.length ? "?" : ""}: ${typeOf(seen)};`,
  );
}

function typeOf(values: Json[]): string {
  // The elements of lists that are all empty could be anything.
  if (values.length === 0) return "any";
  const lists = values.filter((value) => Array.isArray(value));
  const objects = values.filter((value): value is JsonObject => isRecord(value));
  const types = new Set<string>(values.map((value) => (value === null ? "null" : typeof value)));
  types.delete("object");
  if (lists.length > 0) types.add(`Array<${typeOf(lists.flat())}>`);
  if (objects.length > 0) types.add(`{ ${membersOf(objects).join(" ")} }`);
  return [...types].join(" | ");
}

/** The text of a `.d.ts` that adds the game's settings to the API's `Ajustes`. */
export function settingsDeclaration({ ajustes, dificultades }: Manifiesto): string {
  const members = membersOf(DIFICULTADES.map((name) => ({ ...ajustes, ...dificultades[name] })));
  return `interface Ajustes {\n${members.map((member) => `  readonly ${member}\n`).join("")}}\n`;
}
