// Other programs: finding them, and running them so that none outlives the command.

import { spawn, spawnSync } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import which from "which";
import { explain, words } from "../../runtime/host/words/command.ts";
import type { Advice } from "../../runtime/host/words/es/engines.ts";
import { CheckFailure } from "../errors/errors.ts";

/** Whether it is more than a stub that asks for a snap, as Ubuntu's browsers may be. */
export const starts = (program: string): boolean =>
  process.platform !== "linux" ||
  spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0;

/** The program that an environment variable names or else the first of `names` that `works`. */
export function findProgram(
  variable: string,
  names: string[],
  advice: Advice,
  works: (program: string) => boolean = () => true,
): string {
  const chosen = process.env[variable];
  for (const name of chosen ? [chosen] : names) {
    const found = which.sync(name, { nothrow: true });
    if (found && (chosen || works(found))) return found;
  }
  throw new CheckFailure(
    chosen
      ? explain("variable-sin-programa", { variable, valor: chosen })
      : explain("programa-ausente", { programa: String(names[0]), consejo: advice, variable }),
  );
}

export interface Running {
  stdin: Writable;
  stdout: Readable;
  /** Ends it with all its descendants, and waits for that. */
  stop(): Promise<void>;
}

const KEPT_ERROR_CHARACTERS = 600;
const GRACE_MS = 2000;
const HAS_GROUPS = process.platform !== "win32";
const killers = new Set<() => void>();

process.on("exit", () => {
  for (const kill of killers) kill();
});

/** In a process group of its own, so that Ctrl-C reaches it only through `stop`. */
export function startProgram(
  [program, ...args]: [string, ...string[]],
  onEnd: (cause: string) => void,
  env: Record<string, string> = {},
): Running {
  const child = spawn(program, args, { detached: HAS_GROUPS, env: { ...process.env, ...env } });
  const signalAll = (signal: NodeJS.Signals) => {
    if (!killers.has(kill) || child.pid === undefined) return;
    try {
      process.kill(HAS_GROUPS ? -child.pid : child.pid, signal);
    } catch {
      // The whole group had already ended.
    }
  };
  const kill = () => {
    signalAll("SIGKILL");
    killers.delete(kill);
  };
  killers.add(kill);

  let lastWords = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(-KEPT_ERROR_CHARACTERS);
  });
  // Writing to a program that has died fails; its `close` tells why it died.
  child.stdin.on("error", () => {});
  child.on("error", (error) => onEnd(error.message));
  // Its descendants could keep its pipes open for ever.
  child.on("exit", () => setTimeout(kill, GRACE_MS).unref());
  child.on("close", (status, signal) =>
    onEnd(
      [signal ? words().engines.killed(signal) : words().engines.exited(status), lastWords.trim()]
        .filter(Boolean)
        .join(": "),
    ),
  );
  const ended = new Promise((resolve) => child.on("close", resolve).on("error", resolve));
  return {
    stdin: child.stdin,
    stdout: child.stdout,
    async stop() {
      // Asked first, so that it can remove its lock files.
      signalAll("SIGTERM");
      await Promise.race([ended, delay(GRACE_MS, undefined, { ref: false })]);
      kill();
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}
