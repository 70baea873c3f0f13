// Ctrl-C. While something is registered here, a signal stops it and lets the command report what it
// had finished; a second signal ends the process at once.

import { explain } from "../../runtime/host/words/command.ts";
import { CommandError, EXIT } from "../errors/errors.ts";

export class Interrupted extends CommandError {
  constructor() {
    super(explain("interrumpido"), EXIT.interrupted, "INTERRUMPIDO");
  }
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const stoppers = new Set<() => void>();
let interrupted = false;

function interrupt(): void {
  if (interrupted) process.exit(EXIT.interrupted);
  interrupted = true;
  for (const stop of [...stoppers]) stop();
}

export function throwIfInterrupted(): void {
  if (interrupted) throw new Interrupted();
}

/** Returns the function that takes `stop` off again. */
export function onInterrupt(stop: () => void): () => void {
  if (stoppers.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
  stoppers.add(stop);
  return () => {
    stoppers.delete(stop);
    if (stoppers.size === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
  };
}
