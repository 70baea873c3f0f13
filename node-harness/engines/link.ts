// What every engine comes down to: lines of JSON, one way and the other (runtime/host/contract/protocol.ts).

import { explain } from "../../runtime/host/words/command.ts";
import { CheckFailure } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { displayPath, packagePath } from "../files/paths.ts";

export interface LinkEvents {
  onLine(line: string): void;
  /** The other end trapped, crashed or left. */
  onEnd(cause: string): void;
}

export interface Link {
  send(line: string): void;
  /** Stops the other end, even in the middle of a request. */
  close(): Promise<void>;
}

/** The small module that plays matches, or the one that also has the analyses. */
export type WasmModule = "player" | "tools";

/** Resolves when the engine can take requests, and rejects, saying what is missing, if it cannot. */
export type Connect = (events: LinkEvents, module: WasmModule) => Promise<Link>;

/** The path of something that the C++ build makes. */
export function builtFile(relative: string, command = "scripts/determinismo.sh"): string {
  const file = packagePath(relative);
  if (isFile(file)) return file;
  throw new CheckFailure(
    explain("motor-sin-compilar", { archivo: displayPath(file), comando: command }),
  );
}
