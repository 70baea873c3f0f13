// What a JSON document says of itself, read in little memory. `JSON.parse` builds all of it first,
// and 15 MB of `[{},{},…]` from a stranger then take hundreds.

import { visit } from "jsonc-parser";

/** The objects of a recording that hosts look into. */
const OPENED = ["juego", "partida"];
/** In each object. The core refuses one with more. */
const KEYS_KEPT = 1024;
/** The parser recurses, so it is stopped well before the stack runs out. */
const MAX_DEPTH = 256;

export interface Outline {
  /** The keys of the top object, and of its `juego` and `partida`. Other objects and lists are empty. */
  keys: Record<string, unknown>;
  /** The text of each object in the top one, for a caller that needs all of one. */
  sources: Map<string, string>;
  /** False if the text is not JSON to its end. `keys` then has what came before the flaw. */
  isWhole: boolean;
}

interface Open {
  /** Its key in its parent, and where its text starts. */
  key: string;
  offset: number;
  /** Missing if its keys are not kept. */
  kept?: Outline["keys"];
  room: number;
}

export function outlineOf(text: string): Outline {
  const outline: Outline = { keys: {}, sources: new Map(), isWhole: true };
  const open: Open[] = [];
  let key = "";

  const flaw = new SyntaxError();
  const stop = () => {
    throw flaw;
  };
  const keep = (value: unknown) => {
    const parent = open.at(-1);
    if (parent?.kept && key !== "__proto__" && parent.room-- > 0) parent.kept[key] = value;
  };
  const enter = (offset: number, kept?: Outline["keys"]) => {
    if (open.push({ key, offset, kept, room: KEYS_KEPT }) > MAX_DEPTH) stop();
  };
  const isInTop = () => open.length === 1 && open[0]?.kept !== undefined && open[0].room >= 0;
  try {
    visit(
      text,
      {
        onObjectBegin(offset) {
          if (open.length === 0) return enter(offset, outline.keys);
          const object = {};
          keep(object);
          enter(offset, isInTop() && OPENED.includes(key) ? object : undefined);
        },
        onObjectEnd(end) {
          const closed = open.pop();
          if (closed && isInTop())
            outline.sources.set(closed.key, text.slice(closed.offset, end + 1));
        },
        onArrayBegin(offset) {
          keep([]);
          enter(offset);
        },
        onArrayEnd: () => void open.pop(),
        onObjectProperty(name) {
          key = name;
        },
        onLiteralValue: keep,
        onError: stop,
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error !== flaw) throw error;
    outline.isWhole = false;
  }
  return outline;
}
