// The author's hints, which are no part of the game's bundle.

import path from "node:path";
import type { Fallo, Guion } from "../../runtime/host/contract/types.ts";
import { situar } from "../../runtime/host/library/locate.ts";
import { bundleAside, HINTS_ENTRY } from "../bundle/bundle-game.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { EXIT } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { ProblemsError } from "../files/problems.ts";
import { checkCase } from "../files/spelling.ts";

export async function loadHints({ folder }: LoadedGame): Promise<Guion | undefined> {
  if (!folder) return undefined;
  checkCase(folder, HINTS_ENTRY);
  if (!isFile(path.join(folder, HINTS_ENTRY))) return undefined;
  const { script, problems } = await bundleAside(folder, HINTS_ENTRY);
  if (!script) throw new ProblemsError(problems, EXIT.wrongCall, "SINTAXIS", folder);
  return script;
}

export function hintsError(fault: Fallo, hints: Guion, game: LoadedGame): ProblemsError {
  const { archivo = HINTS_ENTRY, linea, columna, ...located } = situar(fault, hints);
  const { mensaje, motivo = "pistas-fallidas", valores = {} } = located;
  const problem = { archivo, linea, columna, mensaje, motivo, valores };
  return new ProblemsError([problem], EXIT.wrongCall, "FALLO_DE_PISTAS", game.folder);
}
