import { type Command, Option } from "commander";
import {
  DEFAULT_EXPLORED_FRAMES,
  MOST_EXPLORED_FRAMES,
} from "../../runtime/host/contract/exploration.ts";
import { loadGame } from "../bundle/load-game.ts";
import { motorOption } from "../engines/options.ts";
import { type ExploreOptions, exploreGame } from "../explore/explore.ts";
import { addSweepOptions } from "../sweep/options.ts";
import { integerBetween } from "../terminal/options.ts";

export function define(command: Command): void {
  const budget = new Option("--cuadros <N>", "cuantos cuadros simula por semilla")
    .argParser(integerBetween(1, MOST_EXPLORED_FRAMES))
    .default(DEFAULT_EXPLORED_FRAMES);
  addSweepOptions(command, {
    seeds: 1,
    difficulty: "normal",
    folder: "greengames-exploracion",
    saved: "las grabaciones y los informes",
  })
    .argument("<juego>", "una carpeta, un nombre del catalogo o un paquete")
    .addOption(budget)
    .option("--hasta-ganar", "se detiene en la primera victoria")
    .option("--exigir-victoria", "falla tambien si no encuentra una victoria")
    .addOption(motorOption())
    .action(async (name: string, options: ExploreOptions) =>
      exploreGame(await loadGame(name), options),
    );
}
