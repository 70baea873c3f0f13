// Something wrong at a place in a file.

import path from "node:path";
import { CommandError } from "../errors/errors.ts";
import { displayPath } from "./paths.ts";

export interface Problem {
  /** Relative to the game's folder, with forward slashes. */
  archivo: string;
  linea?: number;
  columna?: number;
  mensaje: string;
}

/** `file:line:column`, as editors and terminals link it. */
export function placeOf(problem: Omit<Problem, "mensaje">, folder?: string): string {
  const file = folder ? displayPath(path.resolve(folder, problem.archivo)) : problem.archivo;
  return [file, problem.linea, problem.columna].filter((part) => part !== undefined).join(":");
}

const MAX_SHOWN = 20;

export class ProblemsError extends CommandError {
  readonly problems: Problem[];

  constructor(problems: Problem[], status: number, codigo: string, folder?: string) {
    const lines = problems
      .slice(0, MAX_SHOWN)
      .map((problem) => `${placeOf(problem, folder)} ${problem.mensaje}`);
    if (problems.length > MAX_SHOWN) lines.push(`y ${problems.length - MAX_SHOWN} mas`);
    super(lines.join("\n       "), status, codigo);
    this.problems = problems;
  }
}
