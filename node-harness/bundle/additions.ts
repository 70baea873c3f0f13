// What rules 2 add to QuickJS's library. A module gets only the parts that it mentions.

import { hasSwitch } from "../../runtime/host/contract/editions.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Mentions } from "./mentions.ts";

/** These rules also keep the names of classes and functions. */
export const hasAdditions = (manifest: Pick<Manifiesto, "reglas">) =>
  hasSwitch(manifest, "ordinary_javascript");

export interface Addition {
  /** A global, or the path to a member of one. */
  name: string;
  /** What installs it, in order: imports from the package's root. */
  modules: string[];
}

const coreJs = (names: string) => names.split(" ").map((name) => `core-js/modules/${name}.js`);
const own = (name: string) => `./runtime/standard/${name}.ts`;

const add = (names: string, ...modules: (string | string[])[]): Addition[] =>
  names.split(" ").map((name) => ({ name, modules: modules.flat() }));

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
const CONSOLE =
  "assert table dir trace count countReset group groupCollapsed groupEnd clear time timeLog timeEnd";

export const ADDITIONS: Addition[] = [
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
export function modulesFor(mentions: Mentions): string[] {
  const wanted = ADDITIONS.filter(({ name }) => isMentioned(name, mentions));
  return [...new Set(wanted.flatMap(({ modules }) => modules))];
}
