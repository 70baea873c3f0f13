import { Option } from "commander";
import { oneOf } from "../terminal/options.ts";
import { ENGINE_NAMES, type EngineName } from "./registry.ts";

const parseEngine = oneOf(ENGINE_NAMES);

export const motorOption = () =>
  new Option("--motor <M>", ENGINE_NAMES.join(", ")).argParser(parseEngine).default("node", "node");

/** `a,b`, or `todos`. */
export function parseEngines(text: string): EngineName[] {
  if (text === "todos") return ENGINE_NAMES;
  return [...new Set(text.replace(/,\s*$/, "").split(",").map(parseEngine))];
}
