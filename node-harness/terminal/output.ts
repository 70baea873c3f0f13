// Standard output holds a command's result: lines for people or, with `--json`, one document.
// Everything else goes to standard error.

import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { words } from "../../runtime/host/words/command.ts";
import { EXIT } from "../errors/errors.ts";
import { systemFault } from "../files/files.ts";

let isResultLost = false;

/** The work goes on, for its other outputs, but the command cannot succeed. */
function loseResult(error: unknown): void {
  // A reader such as `head` may leave before the output ends.
  if (isResultLost || (error as NodeJS.ErrnoException).code === "EPIPE") return;
  isResultLost = true;
  note(words().common.outputLost(words().files.systemText(systemFault(error))));
  process.on("exit", () => {
    process.exitCode = EXIT.wrongCall;
  });
}

/** Without this, a stream that fails ends the process with a stack trace. */
export function watchStreams(): void {
  process.stdout.on("error", loseResult);
  // There is nowhere left to report it.
  process.stderr.on("error", () => {});
}

function writeResult(text: string): void {
  if (isResultLost) return;
  try {
    // Pipes and terminals are sockets. To a file, Node's stream takes a short write for a whole one.
    const isSocket: boolean = process.stdout instanceof Socket;
    if (isSocket) process.stdout.write(text);
    else writeFileSync(process.stdout.fd, text);
  } catch (error) {
    loseResult(error);
  }
}

/** Wipes the line where a progress bar may be; the bar draws itself again. */
function makeRoom(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}

/** Text from a game or a file, without the control characters that would command a terminal. */
function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

export function print(line = ""): void {
  makeRoom();
  writeResult(`${inert(line)}\n`);
}

export function printJson(document: unknown): void {
  writeResult(`${JSON.stringify(document, null, 2)}\n`);
}

export function note(line: string): void {
  makeRoom();
  process.stderr.write(`${inert(line)}\n`);
}

export function warn(message: string): void {
  note(words().common.warning(message));
}

/** What opens the line of a result. Both are as wide. */
export const verdictMark = (ok: boolean) => (ok ? "OK" : words().common.failed).padEnd(5);

/** The first of them, and how many more there are. */
export function firstOf(items: (string | number)[], most: number): string {
  const more = items.length > most ? ` ${words().common.andMore(items.length - most)}` : "";
  return items.slice(0, most).join(", ") + more;
}
