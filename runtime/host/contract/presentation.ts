// What a manifest says to the pages, beyond what its keys spell out.

import { inLanguage, type Traducciones } from "./phrase.ts";
import type { Control, Manifiesto } from "./types.ts";

type Texts = Pick<Manifiesto, "titulo" | "descripcion" | "puntero" | "controles" | "traducciones">;

/** A manifest or a catalogue's entry, with its texts as a reader of `languages` gets them. */
export function translated<Game extends Texts>(game: Game, languages: readonly string[]): Game {
  const { controles = {}, ...own } = game.traducciones ?? {};
  const pick = (texts: Record<string, Traducciones> = {}) =>
    Object.fromEntries(
      Object.entries(texts).map(([key, all]) => [key, inLanguage(all, languages)]),
    );
  const controls = Object.entries(game.controles).map(([name, control]) => [
    name,
    { ...control, ...(Object.hasOwn(controles, name) && pick(controles[name])) },
  ]);
  return { ...game, ...pick(own), controles: Object.fromEntries(controls) };
}

/** The names of the axes that an on-screen stick drives. */
export type Stick = { horizontal?: string; vertical?: string };

const WAY = /^(?:(horizontal|x)|vertical|y)(2)?$/;

/**
 * The left stick and the right one. An axis takes the first that has its way free, or the right one
 * if its `tactil` ends in 2. `unplaced` are the axes that ask for a stick and get none.
 */
export function sticksOf(controls: Record<string, Control>) {
  const sticks: [Stick, Stick] = [{}, {}];
  const unplaced: string[] = [];
  for (const [name, { eje, tactil }] of Object.entries(controls)) {
    if (!eje || !tactil) continue;
    const [known, across, right] = WAY.exec(tactil) ?? [];
    const way = across ? "horizontal" : "vertical";
    const stick = known && sticks.slice(right ? 1 : 0).find((free) => free[way] === undefined);
    if (stick) stick[way] = name;
    else unplaced.push(name);
  }
  return { sticks, unplaced };
}
