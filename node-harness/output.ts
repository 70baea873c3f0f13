// Standard output holds a command's result: lines for people or, with `--json`, one document.
// Everything else goes to standard error.

export function print(line = ""): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(document: unknown): void {
  print(JSON.stringify(document, null, 2));
}

export function note(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function warn(message: string): void {
  note(`aviso: ${message}`);
}

/** `count(1, "corrida")` is "1 corrida", and `count(2, "error", "errores")` is "2 errores". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}
