// How much a JSON or XML text would build, judged before any parser takes memory for it.

import { limit } from "../../runtime/host/contract/limits.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";

export interface JsonLimits {
  depth: number;
  /** Objects and lists. */
  nodes: number;
  /** Those that commas part. */
  values: number;
}

/** Beyond this, a value is refused before anything walks it recursively. */
export const MAX_DEPTH = 100;
const MAX_NODES = 2 ** 20;
/** The densest files that editors write, LDtk's lists of tiles, take 11 characters a node. */
const CHARACTERS_PER_NODE = 10;

/** An empty node takes a hundred times its text, so only a file with real content may have more. */
const nodesAllowedIn = (text: string) =>
  Math.max(MAX_NODES, Math.floor(text.length / CHARACTERS_PER_NODE));

/** What a script imports becomes code, which costs far more, and must fit in a bundle and a match. */
export const IMPORT_LIMITS: JsonLimits = {
  depth: limit("call_depth"),
  nodes: MAX_NODES,
  values: 2 ** 21,
};

const tooDeep = (archivo: string, limite: number) =>
  new InputError(explain("json-anidado", { archivo, limite }));

const tooBulky = (archivo: string, limite: number, de: "nodos" | "valores" | "elementos") =>
  new InputError(
    explain("archivo-con-demasiadas-cosas", { archivo, limite, de }),
    "DEMASIADO_GRANDE",
  );

/** `name` is what messages call the text, which need not be valid. */
export function refuseBulkyJson(
  text: string,
  name: string,
  most: JsonLimits = { depth: MAX_DEPTH, nodes: nodesAllowedIn(text), values: Infinity },
): void {
  let [depth, nodes, values] = [0, 0, 1];
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "]" || character === "}") depth--;
    else if (character === ",") values++;
    else if (character === "[" || character === "{") {
      if (++nodes > most.nodes) throw tooBulky(name, most.nodes, "nodos");
      if (++depth > most.depth) throw tooDeep(name, most.depth);
    }
  }
  if (values > most.values) throw tooBulky(name, most.values, "valores");
}

/** Far past what a match can compile, since brackets in strings count too, and short of esbuild's stack. */
const MAX_CODE_DEPTH = 50_000;

/** Data may also be saved as a module. */
export function refuseDeepCode(text: string, name: string): void {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\](){}]/g)) {
    depth += "[({".includes(bracket) ? 1 : -1;
    if (depth > MAX_CODE_DEPTH) throw tooDeep(name, MAX_CODE_DEPTH);
  }
}

export function refuseBulkyXml(text: string, name: string): void {
  const most = nodesAllowedIn(text);
  let nodes = 0;
  for (let at = text.indexOf("<"); at >= 0; at = text.indexOf("<", at + 1)) {
    if (text[at + 1] !== "/" && ++nodes > most) throw tooBulky(name, most, "elementos");
  }
}
