// A real game: a survivors shooter with hundreds of enemies and five npm packages.

import path from "node:path";
import type { Instantanea, Partida } from "../../runtime/index.ts";
import { type Build, before, now, openOn, withMatch } from "./builds.ts";
import { type Comparison, milliseconds } from "./measure.ts";
import { options } from "./options.ts";

export const BUSY_FRAMES = 300;
const COUNT_EVERY = 30;
const ROLLED_BACK = 8;

/** Its folder, with its packages installed. Without it, its rows are left out. */
export const horda = options.horda ? path.resolve(options.horda) : null;

interface Busiest {
  /** Driven by a recording of the bot, whose own time is then not counted. */
  match: Partida;
  start: Instantanea;
  pieces: number;
}

const found = new Map<Build, Busiest>();

/** Each edition plays its own match, so each has its own stretch with the most pieces. */
async function findBusiest(build: Build, folder: string): Promise<Busiest> {
  const game = await openOn(build, folder);
  const counts: number[] = [];
  const grabacion = withMatch(game, { semilla: 1, dificultad: "facil", bot: true }, (match) => {
    for (; !match.terminada; match.avanzarHasta(match.cuadro + COUNT_EVERY)) {
      const { piezas } = match.escena();
      // The game stands still behind its menus, so no stretch may hold one.
      const inMenu = piezas.some(({ aspecto }) => aspecto.forma === "boton");
      counts.push(inMenu ? -Infinity : piezas.length);
    }
    return match.grabacion();
  });
  const span = BUSY_FRAMES / COUNT_EVERY;
  const means = counts
    .slice(0, -span - 1)
    .map((_, at) => counts.slice(at, at + span).reduce((sum, count) => sum + count) / span);
  const pieces = Math.max(...means);
  const match = game.crearPartida({ grabacion });
  match.avanzarHasta(means.indexOf(pieces) * COUNT_EVERY);
  return { match, start: match.instantanea(), pieces: Math.round(pieces) };
}

async function busiest(build: Build): Promise<Busiest> {
  if (!horda) throw new Error("This part needs --horda.");
  const known = found.get(build) ?? (await findBusiest(build, horda));
  found.set(build, known);
  return known;
}

/** Gives the match at the start of its busiest `BUSY_FRAMES` frames. */
export async function atBusiest<T>(build: Build, use: (match: Partida) => T): Promise<T> {
  const { match, start } = await busiest(build);
  match.restaurar(start);
  return use(match);
}

function playBusyFrames(match: Partida): number {
  return milliseconds(() => match.avanzarHasta(match.cuadro + BUSY_FRAMES)) / BUSY_FRAMES;
}

/** Goes back and plays eight frames again, at each of many places. */
function rollBack(match: Partida, snapshotEvery: number): number {
  const repeats = Math.floor(BUSY_FRAMES / ROLLED_BACK);
  let kept = [match.instantanea()];
  const ms = milliseconds(() => {
    for (let i = 0; i < repeats; i++) {
      const older = kept;
      match.restaurar(older.at(-1) as Instantanea);
      kept = Array.from({ length: ROLLED_BACK / snapshotEvery }, () => {
        match.avanzarHasta(match.cuadro + snapshotEvery);
        return match.instantanea();
      });
      for (const snapshot of older) snapshot.liberar();
    }
  });
  for (const snapshot of kept) snapshot.liberar();
  return ms / repeats;
}

export async function hordaRows(): Promise<Comparison[]> {
  if (!horda) return [];
  const onBoth = (time: (match: Partida) => number) => ({
    before: () => atBusiest(before, time),
    now: () => atBusiest(now, time),
  });
  const [old, current] = [await busiest(before), await busiest(now)];
  const sameMatch = { ...now, rules: 1 };
  const faster = { over: "before", under: "now" };
  return [
    {
      measure: `horda's busiest frames: ${old.pieces} pieces before, ${current.pieces} now`,
      unit: "milliseconds",
      contenders: {
        ...onBoth(playBusyFrames),
        "now, on rules 1": () => atBusiest(sameMatch, playBusyFrames),
      },
      ratios: [["before", "now, on rules 1"]],
      goal: { label: "A frame of horda at its busiest", ...faster, least: 1.7 },
    },
    {
      measure:
        "a restore and eight frames of horda, with a snapshot every four, as online play takes",
      unit: "milliseconds",
      contenders: onBoth((match) => rollBack(match, 4)),
      goal: { label: "A restore and eight frames", ...faster, least: 2 },
    },
    {
      measure: "the same with a snapshot after every frame",
      unit: "milliseconds",
      contenders: onBoth((match) => rollBack(match, 1)),
      ratios: [["before", "now"]],
    },
  ];
}
