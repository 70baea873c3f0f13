// Globals that do not mean in a match what they mean elsewhere, and those that the room lacks.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import { error, warning } from "../finding.ts";
import {
  asMember,
  asMethodCall,
  asOperation,
  type Context,
  globalPath,
  isGlobal,
  type Rule,
  wrapped,
} from "../syntax.ts";
import { ts } from "../typescript.ts";

const CLOCKS: Record<string, string> = {
  "Date.now": "Date.now()",
  "performance.now": "performance.now()",
  Date: "Date",
};

/** Names a piece of advice in the catalogue. */
export type Instead = keyof ReturnType<typeof words>["validate"]["instead"];

export const absenceText = (name: string, instead: Instead) =>
  `${words().validate.absent(name)}. ${words().validate.instead[instead]}`;

/** From each name to its advice, given the names of each advice with spaces between. */
export function byName(names: Partial<Record<Instead, string>>): Map<string, Instead> {
  const groups = Object.entries(names) as [Instead, string][];
  return new Map(groups.flatMap(([instead, all]) => all.split(" ").map((name) => [name, instead])));
}

const LAST_MATCH = [..."123456789_&+`'"]
  .map((sign) => `$${sign}`)
  .concat("input", "lastMatch", "lastParen", "leftContext", "rightContext");

/** What the room lacks, and what to use instead. */
export const ABSENT = byName({
  network: "fetch XMLHttpRequest WebSocket EventSource",
  dom: "document window self navigator location alert confirm prompt Image HTMLElement",
  events: "addEventListener removeEventListener",
  frames: "requestAnimationFrame cancelAnimationFrame",
  later: "setImmediate requestIdleCallback",
  audio: "Audio AudioContext",
  storage: "localStorage sessionStorage indexedDB",
  random: "crypto",
  intl: "Intl",
  weak: "WeakRef FinalizationRegistry",
  threads: "Worker Atomics SharedArrayBuffer",
  lastMatch: LAST_MATCH.map((name) => `RegExp.${name}`).join(" "),
  wasm: "WebAssembly",
  halves: "Float16Array",
  temporal: "Temporal",
  bytes: "Blob File FileReader ReadableStream WritableStream TransformStream",
  compression: "CompressionStream DecompressionStream",
  channels: "MessageChannel BroadcastChannel postMessage",
  node: "process Buffer __dirname __filename",
});

/** A use of `Date` that reads no clock, or whose member is judged by itself. */
function isPlainDateUse(node: Ts.Node): boolean {
  const { parent } = wrapped(node);
  if (ts.isNewExpression(parent)) return (parent.arguments?.length ?? 0) > 0;
  if (asOperation(parent, "instanceof")) return true;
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
  return globalPath(node, checker, (path) => ABSENT.has(path));
}

export const absenceRule: Rule = (node, context) => {
  const name = absentGlobal(node, context);
  // Asking whether it exists is harmless.
  if (!name || ts.isTypeOfExpression(wrapped(node).parent)) return undefined;
  // The bundler writes this one in.
  if (name === "process" && node.parent.parent.getText() === "process.env.NODE_ENV")
    return undefined;
  return warning("no-existe", absenceText(name, ABSENT.get(name) as Instead));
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
