// `greengames explorar`: a search for each seed.

import { hash } from "node:crypto";
import { bundleAside, HINTS_ENTRY } from "../bundle/bundle-game.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { EXIT } from "../errors/errors.ts";
import { checkOutputs } from "../files/outputs.ts";
import type { Run } from "../match/describe.ts";
import { setupOf } from "../match/setup.ts";
import { runsOf, type SweepOptions, selectionOf } from "../sweep/options.ts";
import { type Job, runSweep } from "../sweep/sweep.ts";
import { LCOV } from "./coverage.ts";
import { ExploreJudge } from "./judge.ts";
import { PAGE } from "./page.ts";
import type { ExploreResult } from "./results.ts";
import { search } from "./search.ts";
import { reportFiles, writeUp } from "./write-up.ts";

export interface ExploreOptions extends SweepOptions {
  motor: EngineName;
  cuadros: number;
  hastaGanar?: boolean;
  exigirVictoria?: boolean;
}

export async function exploreGame(game: LoadedGame, options: ExploreOptions): Promise<void> {
  const { motor, cuadros, salida, hastaGanar = false, exigirVictoria = false } = options;
  const setup = await setupOf(game, options);
  const hints = game.folder
    ? await bundleAside(game.folder, HINTS_ENTRY, EXIT.wrongCall)
    : undefined;

  function jobOf(run: Run): Job<ExploreResult> {
    return async ({ engines, indice, report }) => {
      const { lcov, pagina } = reportFiles(salida, game, run);
      checkOutputs(game.files, [lcov, LCOV], [pagina, PAGE]);
      const start = performance.now();
      const request = { ...run, cuadros, hastaGanar };
      const found = await engines.lend(motor, (engine) =>
        search(engine, { game, hints, request, onProgress: report }),
      );
      const ms = Math.round(performance.now() - start);
      const findings = writeUp(found, game, run, salida);
      const ok = findings.fallos.length === 0 && (findings.victoria !== null || !exigirVictoria);
      return { indice, ok, ...findings, ms };
    };
  }

  const pistas = hints ? hash("sha256", hints.codigo).slice(0, 16) : null;
  await runSweep(
    {
      tipo: "explorar",
      games: [game],
      opciones: { ...selectionOf(options), cuadros, hastaGanar, exigirVictoria, pistas },
      tools: true,
      stepsPerJob: cuadros,
      *jobs() {
        for (const run of runsOf(options, setup)) yield jobOf(run);
      },
      makeJudge: (plan, say) => new ExploreJudge(plan, say),
    },
    options,
  );
}
