// Two real games at their busiest, and the catalogue's short matches.

import { readdirSync } from "node:fs";
import { packagePath } from "../../node-harness/files/paths.ts";
import type { Dificultad, Instantanea, Motor, Partida } from "../../runtime/index.ts";
import { bundleOf, now, onEachEngine, openOn, withMatch } from "./builds.ts";
import { type Comparison, milliseconds } from "./measure.ts";
import { options } from "./options.ts";

export const BUSY_FRAMES = 300;
const COUNT_EVERY = 30;
const ROLLED_BACK = 8;

interface Busiest {
  /** Of the bot, whose own time is then not counted. */
  grabacion: string;
  frame: number;
}

const DIFFICULTIES = { torres: "normal", horda: "facil" } satisfies Record<string, Dificultad>;
type Name = keyof typeof DIFFICULTIES;
const found = new Map<Name, Busiest>();

/** The stretch with the most pieces. */
export async function busiestOf(name: Name): Promise<Busiest> {
  const known = found.get(name);
  if (known) return known;
  const game = await openOn(now, `bench/games/${name}`);
  const counts: number[] = [];
  const start = { semilla: 1, dificultad: DIFFICULTIES[name], bot: true };
  const grabacion = withMatch(game, start, (match) => {
    for (; !match.terminada; match.avanzarHasta(match.cuadro + COUNT_EVERY)) {
      const { piezas } = match.escena();
      // Horda stands still behind its menus, so no stretch may hold one.
      const inMenu = name === "horda" && piezas.some(({ aspecto }) => aspecto.forma === "boton");
      counts.push(inMenu ? -Infinity : piezas.length);
    }
    return match.grabacion();
  });
  const span = BUSY_FRAMES / COUNT_EVERY;
  const sums = counts
    .slice(0, -span - 1)
    .map((_, at) => counts.slice(at, at + span).reduce((sum, count) => sum + count));
  const busiest = { grabacion, frame: sums.indexOf(Math.max(...sums)) * COUNT_EVERY };
  found.set(name, busiest);
  return busiest;
}

/** Gives what puts the match at the start of its busiest `BUSY_FRAMES` frames. */
export async function atBusiest(engine: Motor, name: Name): Promise<() => Partida> {
  const { grabacion, frame } = await busiestOf(name);
  const match = (await openOn(engine, `bench/games/${name}`)).crearPartida({ grabacion });
  match.avanzarHasta(frame);
  const start = match.instantanea();
  return () => {
    match.restaurar(start);
    return match;
  };
}

function playBusyFrames(match: Partida): number {
  return milliseconds(() => match.avanzarHasta(match.cuadro + BUSY_FRAMES)) / BUSY_FRAMES;
}

/** Goes back and plays eight frames again, with a snapshot every four as online play takes. */
function rollBack(match: Partida): number {
  const repeats = Math.floor(BUSY_FRAMES / ROLLED_BACK);
  let kept = [match.instantanea()];
  const ms = milliseconds(() => {
    for (let i = 0; i < repeats; i++) {
      const older = kept;
      match.restaurar(older.at(-1) as Instantanea);
      kept = Array.from({ length: 2 }, () => {
        match.avanzarHasta(match.cuadro + ROLLED_BACK / 2);
        return match.instantanea();
      });
      for (const snapshot of older) snapshot.liberar();
    }
  });
  for (const snapshot of kept) snapshot.liberar();
  return ms / repeats;
}

export async function gameRows(): Promise<Comparison[]> {
  const row = async (measure: string, name: Name, time: (match: Partida) => number) => ({
    measure,
    unit: "milliseconds",
    ...(await onEachEngine(async (engine) => {
      const rewound = await atBusiest(engine, name);
      return () => time(rewound());
    })),
  });
  return [
    await row("a busy frame of torres", "torres", playBusyFrames),
    await row("a busy frame of horda", "horda", playBusyFrames),
    await row("a restore and eight frames of horda", "horda", rollBack),
  ];
}

/** Each game is opened afresh, so all its compiling is counted. */
export async function catalogueRow(): Promise<Comparison> {
  // An earlier build can play only the games of its time.
  const games = `${options.against ?? packagePath(".")}/games`;
  const folders = readdirSync(games, { withFileTypes: true }).filter((one) => one.isDirectory());
  const bundles = await Promise.all(folders.map(({ name }) => bundleOf(`${games}/${name}`)));
  const playAll = (engine: Motor) => {
    for (const bundle of bundles) {
      const game = engine.abrir(bundle);
      for (const dificultad of ["facil", "normal", "dificil"] as const) {
        for (const semilla of [1, 2])
          withMatch(game, { bot: true, dificultad, semilla }, (match) =>
            match.avanzarHasta(Infinity),
          );
      }
      game.cerrar();
    }
  };
  return {
    measure: "six matches of each game of the catalogue, with its bot",
    unit: "milliseconds",
    ...(await onEachEngine(async (engine) => () => milliseconds(() => playAll(engine)))),
  };
}
