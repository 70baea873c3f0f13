// Plays a list of jobs on every core and hands their results to a judge, in the list's order.

import { hash } from "node:crypto";
import { pMapIterable } from "p-map";
import type { LoadedGame } from "../bundle/load-game.ts";
import { type EnginePool, withEngines } from "../engines/pool.ts";
import { checkOutputs } from "../files/outputs.ts";
import { checkFolder } from "../files/write.ts";
import { Interrupted } from "../terminal/interrupt.ts";
import { note } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";
import { conclude, lineWriter } from "./conclude.ts";
import { JUNIT_REPORT, type SweepOptions } from "./options.ts";
import { type Entry, type Header, jobsIn, type MakeJudge, type Plan } from "./report.ts";

/** `log` takes what the game printed, which is shown when the job's turn comes. */
export type Job<Result extends Entry> = (context: {
  engines: EnginePool;
  indice: number;
  log: (line: string) => void;
  /** Takes how many of its `stepsPerJob` are done. */
  report: (steps: number) => void;
}) => Promise<Result>;

export interface Sweep<Result extends Entry> {
  tipo: Header["tipo"];
  games: LoadedGame[];
  /** All else that decides which jobs there are and what they check. */
  opciones: Plan["opciones"];
  /** The same list each time. It is walked, never stored, so that its length costs no memory. */
  jobs(): Iterable<Job<Result>>;
  makeJudge: MakeJudge<Result>;
  /** Whether its engines need the tools module. */
  tools?: boolean;
  /** For jobs so long that the progress bar should move within one. */
  stepsPerJob?: number;
}

/** How many results per worker may wait for a slow one that goes before them. */
const RESULTS_AHEAD = 32;

function planOf<Result extends Entry>({ games, opciones, jobs }: Sweep<Result>): Plan {
  let total = 0;
  for (const _ of jobs()) total++;
  const juegos = games.map(({ name, paquete: { identidad, bot } }) => ({
    nombre: name,
    identidad,
    bot: bot ? hash("sha256", String(bot.codigo)).slice(0, 16) : null,
  }));
  return { total, juegos, opciones };
}

/** Returns whether the sweep passed. */
export async function runSweep<Result extends Entry>(
  sweep: Sweep<Result>,
  options: SweepOptions,
): Promise<boolean> {
  const { fragmento, trabajadores } = options;
  checkOutputs([], [options.junit, JUNIT_REPORT]);
  checkFolder(options.salida);
  const plan = planOf(sweep);
  const judge = sweep.makeJudge(plan, lineWriter(options));
  const kept: Result[] = [];
  let interrumpido = false;

  function* share(): Generator<{ indice: number; job: Job<Result> }> {
    let indice = 0;
    for (const job of sweep.jobs()) {
      if (interrumpido) return;
      if (!fragmento || indice % fragmento.de === fragmento.parte - 1) yield { indice, job };
      indice++;
    }
  }

  const { stepsPerJob = 1, tools } = sweep;
  const progress = startProgress(sweep.tipo, jobsIn(plan.total, fragmento) * stepsPerJob);
  async function play(engines: EnginePool): Promise<void> {
    async function work({ indice, job }: { indice: number; job: Job<Result> }) {
      const lines: string[] = [];
      const report = progress.job();
      try {
        const result = await job({ engines, indice, log: (line) => lines.push(line), report });
        report(stepsPerJob);
        if (result.interrumpida) interrumpido = true;
        return { result, lines };
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
        interrumpido = true;
        return undefined;
      }
    }
    const pace = { concurrency: trabajadores, backpressure: trabajadores * RESULTS_AHEAD };
    for await (const done of pMapIterable(share(), work, pace)) {
      if (!done) continue;
      judge.add(done.result);
      done.lines.forEach(note);
      if (options.json || options.junit) kept.push(done.result);
    }
  }
  await withEngines(play, { tools }).finally(progress.stop);

  return conclude(
    { formato: 1, tipo: sweep.tipo, plan, fragmento, interrumpido },
    judge,
    kept,
    options,
  );
}
