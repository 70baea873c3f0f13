// Globals that do not mean in a match what they mean elsewhere, and those that the room lacks.

import type * as Ts from "typescript";
import { words } from "../../runtime/host/words/command.ts";
import { error, warning } from "./finding.ts";
import {
  asMember,
  asMethodCall,
  type Context,
  globalPath,
  isGlobal,
  type Rule,
  wrapped,
} from "./syntax.ts";
import { ts } from "./typescript.ts";

const CLOCKS: Record<string, string> = {
  "Date.now": "Date.now()",
  "performance.now": "performance.now()",
  Date: "Date",
};

/** Names a piece of advice in the catalogue. */
export type Instead = keyof ReturnType<typeof words>["validate"]["instead"];

export const absenceText = (name: string, instead: Instead) =>
  `${words().validate.absent(name)}. ${words().validate.instead[instead]}`;

/** What the room lacks, and what to use instead. */
export const ABSENT: [names: string[], instead: Instead][] = [
  [["fetch", "XMLHttpRequest", "WebSocket", "EventSource"], "network"],
  [
    [
      "document",
      "window",
      "self",
      "navigator",
      "location",
      "alert",
      "confirm",
      "prompt",
      "Image",
      "HTMLElement",
    ],
    "dom",
  ],
  [["addEventListener", "removeEventListener"], "events"],
  [["requestAnimationFrame", "cancelAnimationFrame"], "frames"],
  [["setImmediate", "requestIdleCallback"], "later"],
  [["Audio", "AudioContext"], "audio"],
  [["localStorage", "sessionStorage", "indexedDB"], "storage"],
  [["crypto"], "random"],
  [["Intl"], "intl"],
  [["WeakRef", "FinalizationRegistry"], "weak"],
  [["Worker", "Atomics", "SharedArrayBuffer"], "threads"],
  [
    [..."123456789_&+`'"]
      .map((sign) => `$${sign}`)
      .concat("input", "lastMatch", "lastParen", "leftContext", "rightContext")
      .map((name) => `RegExp.${name}`),
    "lastMatch",
  ],
  [["WebAssembly"], "wasm"],
  [["Float16Array"], "halves"],
  [["Temporal"], "temporal"],
  [["Blob", "File", "FileReader", "ReadableStream", "WritableStream", "TransformStream"], "bytes"],
  [["CompressionStream", "DecompressionStream"], "compression"],
  [["MessageChannel", "BroadcastChannel", "postMessage"], "channels"],
  [["process", "Buffer", "__dirname", "__filename"], "node"],
];

const INSTEAD = new Map(ABSENT.flatMap(([names, instead]) => names.map((name) => [name, instead])));

/** A use of `Date` that reads no clock, or whose member is judged by itself. */
function isPlainDateUse(node: Ts.Node): boolean {
  const { parent } = wrapped(node);
  if (ts.isNewExpression(parent)) return (parent.arguments?.length ?? 0) > 0;
  if (ts.isBinaryExpression(parent))
    return parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  if (ts.isVariableDeclaration(parent)) return ts.isObjectBindingPattern(parent.name);
  return asMember(parent) !== undefined;
}

export const clockRule: Rule = (node, { checker, manifest }) => {
  const said = words().validate;
  const name = globalPath(node, checker, (path) => Object.hasOwn(CLOCKS, path));
  if (!name || (name === "Date" && isPlainDateUse(node))) return undefined;
  const effect = manifest.reloj === "real" ? said.readsRealTime : said.notRealTime;
  return warning("reloj", said.clock(CLOCKS[name], effect));
};

export const randomRule: Rule = (node, { checker }) => {
  if (!isGlobal(node, checker, "Math.random")) return undefined;
  return warning("azar", words().validate.random);
};

/** The name of an absent global, where this node uses one. */
export function absentGlobal(node: Ts.Node, { checker }: Context): string | undefined {
  return globalPath(node, checker, (path) => INSTEAD.has(path));
}

export const absenceRule: Rule = (node, context) => {
  const name = absentGlobal(node, context);
  // Asking whether it exists is harmless.
  if (!name || ts.isTypeOfExpression(wrapped(node).parent)) return undefined;
  // The bundler writes this one in.
  if (name === "process" && node.parent.parent.getText() === "process.env.NODE_ENV")
    return undefined;
  return warning("no-existe", absenceText(name, INSTEAD.get(name) as Instead));
};

export const localeRule: Rule = (node) => {
  const call = asMethodCall(node);
  if (!call || !/^(toLocale\w*(String|Case)|localeCompare)$/.test(call.name)) return undefined;
  if (call.args.length <= (call.name === "localeCompare" ? 1 : 0)) return undefined;
  return warning("no-existe", words().validate.locale(call.name, words().validate.instead.intl));
};

export const botRule: Rule = (node, { checker, isGame }) => {
  if (!isGame || !isGlobal(node, checker, "bot")) return undefined;
  return error("bot", words().validate.botInGame);
};
