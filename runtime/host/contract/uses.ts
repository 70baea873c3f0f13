// What a game's script reads of the input and of saved progress, which decides what a page and the explorer offer it.

import { type AnyNode, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import type { Uso } from "./types.ts";

/** By names alone, so a property of the game's own may pass for the engine's, but none is missed. */
export function usesOf(program: Program): Uso[] {
  const read = new Set<unknown>();
  const note = (key: AnyNode, computed: boolean) => {
    if (key.type === "Literal") read.add(key.value);
    else if (key.type === "Identifier" && !computed) read.add(key.name);
  };
  simple(program, {
    MemberExpression: ({ property, computed }) => note(property, computed),
    ObjectPattern({ properties }) {
      for (const entry of properties)
        if (entry.type === "Property") note(entry.key, entry.computed);
    },
  });
  const uses: Uso[] = [];
  if (read.has("jugadores") || read.has("ocupado")) uses.push("asientos");
  if (read.has("puntero")) uses.push("puntero");
  if (read.has("puntero") && read.has("rueda")) uses.push("rueda");
  if (read.has("guardar") || read.has("guardado")) uses.push("guardado");
  return uses;
}

/** For a bundle with no `usa`. Code that cannot be read is taken to use everything. */
export function usesIn(code: string): Uso[] {
  try {
    return usesOf(parse(code, { ecmaVersion: "latest", sourceType: "module" }));
  } catch {
    return ["asientos", "puntero", "rueda", "guardado"];
  }
}
