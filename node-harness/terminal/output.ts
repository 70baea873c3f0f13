// Standard output holds a command's result: lines for people or, with `--json`, one document.
// Everything else goes to standard error.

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
  process.stdout.write(`${inert(line)}\n`);
}

export function printJson(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

export function note(line: string): void {
  makeRoom();
  process.stderr.write(`${inert(line)}\n`);
}

export function warn(message: string): void {
  note(`aviso: ${message}`);
}

/** `count(1, "corrida")` is "1 corrida", and `count(2, "error", "errores")` is "2 errores". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}
