// What a JSON document says of itself, read in little memory. `JSON.parse` builds all of it first,
// and 15 MB of `[{},{},…]` from a stranger then take hundreds.

import { visit } from "jsonc-parser";

/** Enough for `partida.resultado` or `juego.identidad`. */
const LEVELS_KEPT = 2;
const KEYS_KEPT = 4096;
/** The parser recurses, so it is stopped well before the stack runs out. */
const MAX_DEPTH = 256;

export interface Outline {
  /** The keys of the top object and of the objects in it. Lists and deeper objects are left empty. */
  keys: Record<string, unknown>;
  /** False if the text is not JSON to its end. `keys` then has what came before the flaw. */
  isWhole: boolean;
}

export function outlineOf(text: string): Outline {
  const keys: Outline["keys"] = {};
  /** What is open, innermost last. Null for what is not kept. */
  const open: (Outline["keys"] | null)[] = [];
  let key = "";
  let kept = 0;

  const flaw = new SyntaxError();
  const stop = () => {
    throw flaw;
  };
  const keep = (value: unknown) => {
    const parent = open.at(-1);
    if (parent && key !== "__proto__" && kept++ < KEYS_KEPT) parent[key] = value;
  };
  const enter = (value: Outline["keys"] | null) => {
    if (open.push(value) > MAX_DEPTH) stop();
  };
  const leave = () => void open.pop();
  try {
    visit(
      text,
      {
        onObjectBegin() {
          const object = open.length === 0 ? keys : {};
          const isKept = open.at(-1) !== null && open.length < LEVELS_KEPT;
          keep(object);
          enter(isKept ? object : null);
        },
        onArrayBegin() {
          keep([]);
          enter(null);
        },
        onObjectProperty(name) {
          key = name;
        },
        onLiteralValue: keep,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError: stop,
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error !== flaw) throw error;
    return { keys, isWhole: false };
  }
  return { keys, isWhole: true };
}
