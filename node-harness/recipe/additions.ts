// What the bundler adds to QuickJS's library. A module gets only the parts that it mentions.

import { packagePath } from "../files/paths.ts";
import type { Mentions } from "./mentions.ts";

export interface Additions {
  /** By a global, or the path to a member of one: the imports that install it, in order. */
  modules: Record<string, string[]>;
  /** Where the relative ones are. */
  folder: string;
  /** The packages that are installed under another name. */
  aliases: Record<string, string>;
}

/** All the packages that the additions are made of. A release notes their versions. */
export const ADDED_PACKAGES = ["@exodus/bytes", "core-js", "event-target-shim"];

type Addition = [name: string, modules: string[]];

const coreJs = (names: string) => names.split(" ").map((name) => `core-js/modules/${name}.js`);
const own = (name: string) => `./${name}.ts`;

const add = (names: string, ...modules: (string | string[])[]): Addition[] =>
  names.split(" ").map((name) => [name, modules.flat()]);

const dashed = (name: string) => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, "-").toLowerCase();

/** Members that core-js keeps in a module each, named after them. */
function members(owner: string, names: string, { first = [] as string[], ending = "" } = {}) {
  const family = dashed(owner.replace(".prototype", "").replace("RegExp", "regexp"));
  return names
    .split(" ")
    .flatMap((name) =>
      add(`${owner}.${name}`, first, coreJs(`es.${family}.${dashed(name)}${ending}`)),
    );
}

const ITERATOR = coreJs("es.iterator.constructor");
const DISPOSAL = coreJs(
  "es.symbol.dispose es.symbol.async-dispose es.suppressed-error.constructor",
);
const DOM_EXCEPTION = coreJs(
  "web.dom-exception.constructor web.dom-exception.stack web.dom-exception.to-string-tag",
);
const SEARCH_PARAMS = coreJs(
  "web.url-search-params web.url-search-params.delete web.url-search-params.has web.url-search-params.size",
);
const CONSOLE = "assert trace count countReset clear time timeLog timeEnd";

const ADDITIONS: Addition[] = [
  ...add("Iterator", ITERATOR),
  ...members("Iterator", "from concat", { first: ITERATOR }),
  ...members(
    "Iterator.prototype",
    "map filter take drop flatMap reduce toArray forEach some every find",
    { first: ITERATOR },
  ),
  ...members(
    "Set.prototype",
    "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
    { ending: ".v2" },
  ),
  ...members("Map.prototype", "getOrInsert getOrInsertComputed"),
  ...members("WeakMap.prototype", "getOrInsert getOrInsertComputed"),
  ...members("Array", "fromAsync"),
  ...members("Promise", "try"),
  ...members("RegExp", "escape"),
  ...members("Error", "isError"),
  ...members("Math", "f16round sumPrecise"),
  ...members("DataView.prototype", "getFloat16 setFloat16"),
  ...members("Uint8Array", "fromBase64 fromHex"),
  ...members("Uint8Array.prototype", "toBase64 toHex setFromBase64 setFromHex"),
  ...add(
    "JSON.rawJSON JSON.isRawJSON",
    coreJs("es.json.raw-json es.json.is-raw-json es.json.stringify es.json.parse"),
  ),
  ...add("Symbol.dispose Symbol.asyncDispose SuppressedError", DISPOSAL),
  ...add("DisposableStack", DISPOSAL, coreJs("es.disposable-stack.constructor")),
  ...add("AsyncDisposableStack", DISPOSAL, coreJs("es.async-disposable-stack.constructor")),

  ...add("DOMException", DOM_EXCEPTION),
  ...add("structuredClone", DOM_EXCEPTION, coreJs("web.structured-clone")),
  ...add("atob", DOM_EXCEPTION, coreJs("web.atob")),
  ...add("btoa", DOM_EXCEPTION, coreJs("web.btoa")),
  ...add("URLSearchParams", SEARCH_PARAMS),
  ...add("URL", coreJs("web.url web.url.can-parse web.url.parse web.url.to-json"), SEARCH_PARAMS),
  ...add("TextEncoder TextDecoder", own("encoding")),
  ...add("Event EventTarget CustomEvent", own("events")),
  ...add("AbortController AbortSignal", DOM_EXCEPTION, own("events"), own("abort")),
  ...add(CONSOLE.replace(/\w+/g, "console.$&"), own("console")),
];

/** Those that are worked on. They serve an edition until that edition is released. */
export const WORKING_ADDITIONS: Additions = {
  modules: Object.fromEntries(ADDITIONS),
  folder: packagePath("runtime/standard"),
  aliases: {},
};

function isMentioned(name: string, { globals, members, holdsIterator }: Mentions): boolean {
  const [owner = "", ...path] = name.split(".");
  const member = path.at(-1);
  if (member === undefined) return globals.has(owner);
  if (!members.has(member)) return false;
  // Arrays have most of these names too.
  if (owner === "Iterator" && path.length > 1) return holdsIterator;
  return globals.has(owner) || (owner === "Uint8Array" && globals.has("TextEncoder"));
}

/** The modules that give a script the additions that it may use. */
export function modulesFor({ modules }: Additions, mentions: Mentions): string[] {
  const wanted = Object.entries(modules).filter(([name]) => isMentioned(name, mentions));
  return [...new Set(wanted.flatMap(([, imports]) => imports))];
}
