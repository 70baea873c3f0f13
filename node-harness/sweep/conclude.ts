import { words } from "../../runtime/host/words/command.ts";
import { EXIT } from "../errors/errors.ts";
import { note, print, printJson } from "../terminal/output.ts";
import type { OutputOptions } from "./options.ts";
import type { Entry, Header, Judge } from "./report.ts";

/** Where a judge's lines go. With `--json`, nowhere. */
export function lineWriter({ json }: OutputOptions): (line: string) => void {
  return json ? () => {} : print;
}

/** Gives the verdict: the summary, the reports that were asked for and the exit status. */
export async function conclude<Result extends Entry>(
  header: Header,
  judge: Judge<Result>,
  results: Result[],
  options: OutputOptions,
): Promise<boolean> {
  const totals = judge.finish(!header.interrumpido && (header.fragmento?.de ?? 1) === 1);
  const ok = totals.ok && !header.interrumpido;
  if (options.junit) {
    const { writeJunit } = await import("./junit.ts");
    const cases = judge.testCases(results);
    if (header.interrumpido)
      cases.push({ suite: header.tipo, name: "barrido", failure: words().sweep.interrupted });
    writeJunit(options.junit, `greengames ${header.tipo}`, cases);
  }
  const lists = judge.lists?.(results) ?? { corridas: results };
  if (options.json) printJson({ ...header, ...totals, ok, ...lists });
  if (header.interrumpido) note(words().sweep.interrupted);
  if (!ok) process.exitCode = header.interrumpido ? EXIT.interrupted : EXIT.failed;
  return ok;
}
