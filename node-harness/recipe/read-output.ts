// What the bundler learns from the syntax tree of esbuild's output.

import { parse } from "acorn";
import { isStackOverflow, onDeepStack } from "./deep-stack.ts";
import { withoutNeedlessNaming } from "./kept-names.ts";
import { mentionsOf } from "./mentions.ts";

export function readHere(code: string) {
  const program = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  return { mentions: mentionsOf(program), codigo: withoutNeedlessNaming(code, program) };
}

/** A thread takes longer to start than most games take to read, so only deep code gets one. */
export async function readOutput(code: string): Promise<ReturnType<typeof readHere>> {
  try {
    return readHere(code);
  } catch (failure) {
    if (!isStackOverflow(failure)) throw failure;
    return onDeepStack<typeof readHere>(new URL(import.meta.url), "readHere", code);
  }
}
