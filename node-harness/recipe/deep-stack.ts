// Parsers and the type checker recurse as deep as the code that they read, and a sum of some
// thousand terms fills Node's own stack.

import type { Piscina } from "piscina";
import { causeOf } from "../../runtime/host/contract/wording.ts";
import { startPool } from "../../runtime/host/node/thread-pool.ts";
import { InputError } from "../errors/errors.ts";

/** Only what is used of it takes memory. */
const STACK_MB = 256;

interface Job {
  file: string;
  name: string;
  args: unknown[];
}

type Outcome = { value: unknown } | { refusal: ReturnType<typeof causeOf> };

/** Runs on the thread. An error would lose its class on the way back. */
export default async function perform({ file, name, args }: Job): Promise<Outcome> {
  try {
    return { value: await (await import(file))[name](...args) };
  } catch (failure) {
    if (failure instanceof InputError) return { refusal: causeOf(failure) };
    throw failure;
  }
}

let pool: Promise<Piscina<Job, Outcome>> | undefined;

/** Calls the export `name` of a module, with and for plain data, on a thread with a deep stack. */
export async function onDeepStack<Task extends (...args: never[]) => unknown>(
  file: URL,
  name: string,
  ...args: Parameters<Task>
): Promise<Awaited<ReturnType<Task>>> {
  pool ??= startPool(new URL(import.meta.url), 1, { stackSizeMb: STACK_MB });
  const outcome = await (await pool).run({ file: file.href, name, args });
  if ("refusal" in outcome) throw new InputError(outcome.refusal, outcome.refusal.codigo);
  return outcome.value as Awaited<ReturnType<Task>>;
}

/** V8's words for it, and acorn's. */
export const isStackOverflow = (failure: unknown) =>
  failure instanceof Error && /^(Maximum call stack|Not enough stack space)/.test(failure.message);
