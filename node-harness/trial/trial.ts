// `probar`: which jobs each game gets, and the renewal of its golden file.

import path from "node:path";
import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { InputError } from "../errors/errors.ts";
import { displayPath } from "../files/paths.ts";
import { checkCase } from "../files/spelling.ts";
import { checkWritable } from "../files/write.ts";
import { type Golden, goldenLine, readGolden, renewGolden, runKey } from "../match/golden.ts";
import type { Venue } from "../match/play.ts";
import { type Setup, setupOf } from "../match/setup.ts";
import { difficultiesOf, runsOf, type SweepOptions, selectionOf } from "../sweep/options.ts";
import { type Job, runSweep } from "../sweep/sweep.ts";
import { note } from "../terminal/output.ts";
import { playBotRun } from "./bot-run.ts";
import { GOLDEN_FILE } from "./golden-check.ts";
import { TrialJudge } from "./judge.ts";
import { checkKeptRecording, keptRecordings } from "./kept-recordings.ts";
import type { NetworkOptions } from "./online-run.ts";
import { checkRandomInputs } from "./random-inputs.ts";
import type { CheckOutcome, TrialResult } from "./results.ts";
import { checkRewind } from "./rewind.ts";

export interface TrialOptions extends SweepOptions, Partial<NetworkOptions> {
  motor: EngineName;
  rebobinar?: boolean;
  azar?: number;
  segundos: number;
}

interface Subject {
  game: LoadedGame;
  setup: Setup;
  recordings: string[];
  golden?: Golden;
  /** With `--actualizar`, the golden lines of the matches played. */
  played: Golden;
}

const goldenFileOf = ({ folder }: LoadedGame) => folder && path.join(folder, GOLDEN_FILE);

/** Any one of its three options asks for it. */
function networkOf({ latencia, variacion, perdida }: TrialOptions): NetworkOptions | undefined {
  if ((latencia ?? variacion ?? perdida) === undefined) return undefined;
  return { latencia: latencia ?? 0, variacion: variacion ?? 0, perdida: perdida ?? 0 };
}

async function subjectOf(game: LoadedGame, options: TrialOptions): Promise<Subject> {
  const file = goldenFileOf(game);
  if (options.actualizar && !file) {
    throw new InputError(explain("actualizar-un-paquete", { juego: game.argument }));
  }
  if (game.folder) checkCase(game.folder, GOLDEN_FILE);
  if (options.actualizar && file) checkWritable(file);
  const setup = await setupOf(game, options);
  if (setup.jugadores === 1 && networkOf(options)) {
    throw new InputError(explain("uno-solo-en-linea", { juego: game.name }));
  }
  // Its lines are of the game's own settings.
  const golden = file && !setup.ajustes ? readGolden(file) : undefined;
  return { game, setup, recordings: keptRecordings(game), golden, played: new Map() };
}

function* jobsOf(subject: Subject, options: TrialOptions): Generator<Job<TrialResult>> {
  const { game, setup } = subject;
  const engine = options.motor;
  const golden = options.actualizar ? undefined : subject.golden;
  const checking =
    (check: (venue: Venue) => Promise<CheckOutcome>): Job<TrialResult> =>
    async ({ engines, indice }) => {
      const { comando, ...outcome } = await check({ engines, engine, game });
      const ok = outcome.fallos.length === 0;
      return { indice, juego: game.name, ok, ...outcome, ...(!ok && { comando }) };
    };

  const network = networkOf(options);
  const online = network && { network, seconds: options.segundos, folder: options.salida };
  let isFirst = true;
  for (const run of runsOf(options, setup)) {
    const repeat = isFirst;
    isFirst = false;
    yield async ({ engines, indice, log }) => {
      const result = await playBotRun({ engines, engine, game }, run, {
        golden,
        repeat,
        log,
        online,
      });
      if (options.actualizar) subject.played.set(runKey(run), goldenLine(result.partida));
      return { indice, ...result };
    };
  }
  for (const run of options.rebobinar ? runsOf(options, setup) : []) {
    yield checking((venue) => checkRewind(venue, run));
  }
  for (const name of subject.recordings) yield checking((venue) => checkKeptRecording(venue, name));

  const difficulties = difficultiesOf(options);
  const limits = { frames: options.segundos * FRAMES_PER_SECOND, folder: options.salida };
  for (let index = 0; index < (options.azar ?? 0); index++) {
    const run = {
      dificultad: difficulties[index % difficulties.length] as Dificultad,
      semilla: ((options.semilla ?? 1) + index) % 2 ** 32,
      ...setup,
    };
    yield checking((venue) => checkRandomInputs(venue, run, limits));
  }
}

/** Lines of matches that were not played this time stay, also those written since this began. */
async function keepPlayed({ game, setup, played }: Subject, options: TrialOptions): Promise<void> {
  const file = goldenFileOf(game) as string;
  const lines = [...runsOf(options, setup)]
    .map(runKey)
    .map((name) => [name, played.get(name) as string] as const);
  await renewGolden(file, () => new Map([...(readGolden(file) ?? []), ...lines]));
  note(words().trial.renewed(displayPath(file)));
}

export async function tryGames(games: LoadedGame[], options: TrialOptions): Promise<void> {
  const subjects: Subject[] = [];
  for (const game of games) subjects.push(await subjectOf(game, options));
  const ajustes = subjects[0]?.setup.ajustes;
  const { rebobinar = false, azar = 0, segundos } = options;
  const ok = await runSweep<TrialResult>(
    {
      tipo: "probar",
      games,
      opciones: {
        ...selectionOf(options),
        ajustes,
        rebobinar,
        azar,
        segundos,
        red: networkOf(options),
      },
      *jobs() {
        for (const subject of subjects) yield* jobsOf(subject, options);
      },
      makeJudge: (_plan, say) => new TrialJudge(say),
    },
    options,
  );
  if (!options.actualizar) return;
  if (ok) for (const subject of subjects) await keepPlayed(subject, options);
  else note(words().trial.notRenewed);
}
