// Something wrong at a place in a file.

import path from "node:path";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { CommandError, EXIT } from "../errors/errors.ts";
import { displayPath } from "./paths.ts";

export type Place = {
  /** Relative to the game's folder, with forward slashes. */
  archivo: string;
  linea?: number;
  columna?: number;
};

export type Problem = Place & Explicacion;

/** `file:line:column`, as editors and terminals link it. */
export function placeOf(problem: Place, folder?: string): string {
  const file = folder ? displayPath(path.resolve(folder, problem.archivo)) : problem.archivo;
  return [file, problem.linea, problem.columna].filter((part) => part !== undefined).join(":");
}

const MAX_SHOWN = 20;

/** A line for each problem, after its place. */
function problemLines(problems: Problem[], folder?: string): string[] {
  const lines = problems
    .slice(0, MAX_SHOWN)
    .map((problem) => `${placeOf(problem, folder)} ${problem.mensaje}`);
  return problems.length > MAX_SHOWN
    ? [...lines, words().common.andMore(problems.length - MAX_SHOWN)]
    : lines;
}

/** Its `motivo` is `problemas`, and each of `valores.problemas` has its own. */
export class ProblemsError extends CommandError {
  readonly problems: Problem[];
  readonly lines: string[];

  constructor(problems: Problem[], status: number, codigo: string, folder?: string) {
    const lines = problemLines(problems, folder);
    const valores = { problemas: problems };
    super({ mensaje: lines.join("\n       "), motivo: "problemas", valores }, status, codigo);
    this.problems = problems;
    this.lines = lines;
  }
}

/** Throws, as for unreadable input, if there are any. */
export function refuseAny(problems: Problem[], codigo: string, folder?: string): void {
  if (problems.length > 0) throw new ProblemsError(problems, EXIT.wrongCall, codigo, folder);
}
