// `determinismo`: every match on every engine, and the catalogue against its golden file.

import { realpathSync } from "node:fs";
import path from "node:path";
import { words } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { displayPath, packagePath } from "../files/paths.ts";
import type { Run } from "../match/describe.ts";
import { goldenLine, readGolden, renewGolden, runKey } from "../match/golden.ts";
import { setupOf } from "../match/setup.ts";
import { DEFAULT_SEEDS, runsOf, type SweepOptions, selectionOf } from "../sweep/options.ts";
import { type Job, runSweep } from "../sweep/sweep.ts";
import { note } from "../terminal/output.ts";
import { type Comparison, compareEngines } from "./compare.ts";
import { CrossCheckJudge } from "./judge.ts";

const GOLDEN_FILE = packagePath("games/referencia.json");

const goldenName = (game: LoadedGame, run: Run) => `${game.paquete.nombre} ${runKey(run)}`;

function isInCatalogue({ folder }: LoadedGame): boolean {
  return folder !== undefined && path.dirname(folder) === realpathSync(packagePath("games"));
}

/** The catalogue's games for several players are in the golden file too, but are played only by name. */
export const isInMainJob = ({ paquete }: LoadedGame) => paquete.manifiesto.jugadores === 1;

export async function crossCheck(
  games: LoadedGame[],
  motores: EngineName[],
  options: SweepOptions,
): Promise<void> {
  const compared = new Set(options.actualizar ? [] : games.filter(isInCatalogue));
  const golden = compared.size > 0 ? readGolden(GOLDEN_FILE) : undefined;
  const played: [name: string, line: string][] = [];
  const setups = await Promise.all(games.map((game) => setupOf(game, options)));

  function expectedOf(game: LoadedGame, run: Run): string | null | undefined {
    const isCovered =
      compared.has(game) && !run.jugadores && run.semilla >= 1 && run.semilla <= DEFAULT_SEEDS;
    return isCovered ? (golden?.get(goldenName(game, run)) ?? null) : undefined;
  }

  function* jobs(): Generator<Job<Comparison>> {
    for (const [index, game] of games.entries()) {
      for (const run of runsOf(options, setups[index] ?? {})) {
        yield async ({ engines, indice }) => {
          const venues = motores.map((engine) => ({ engines, engine, game }));
          const terms = { expected: expectedOf(game, run), folder: options.salida };
          const comparison = await compareEngines(venues, run, terms);
          const [match] = Object.values(comparison.motores);
          if (options.actualizar && match)
            played[indice] = [goldenName(game, run), goldenLine(match)];
          return { indice, juego: game.name, ...comparison };
        };
      }
    }
  }

  const ok = await runSweep<Comparison>(
    {
      tipo: "determinismo",
      games,
      opciones: { ...selectionOf(options), motores },
      jobs,
      makeJudge: (plan, say) => new CrossCheckJudge(plan, say),
    },
    options,
  );
  if (!options.actualizar) return;
  if (ok) await renewGolden(GOLDEN_FILE, () => new Map(played));
  note(ok ? words().trial.renewed(displayPath(GOLDEN_FILE)) : words().trial.notRenewed);
}
