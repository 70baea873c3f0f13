import { type Command, Option } from "commander";
import {
  DEFAULT_EXPLORED_FRAMES,
  MOST_EXPLORED_FRAMES,
} from "../../runtime/host/contract/exploration.ts";
import { words } from "../../runtime/host/words/command.ts";
import { loadGame } from "../bundle/load-game.ts";
import { motorOption } from "../engines/options.ts";
import { type ExploreOptions, exploreGame } from "../explore/explore.ts";
import { addSweepOptions } from "../sweep/options.ts";
import { integerBetween } from "../terminal/options.ts";

export function define(command: Command): void {
  const { help } = words();
  const budget = new Option("--cuadros <N>", help.explorar.frames)
    .argParser(integerBetween(1, MOST_EXPLORED_FRAMES))
    .default(DEFAULT_EXPLORED_FRAMES);
  addSweepOptions(command, {
    seeds: 1,
    difficulty: "normal",
    folder: "greengames-exploracion",
    saved: help.explorar.saved,
  })
    .argument("<juego>", help.gameOrBundle)
    .addOption(budget)
    .option("--hasta-ganar", help.explorar.untilWin)
    .option("--exigir-victoria", help.explorar.demandWin)
    .addOption(motorOption())
    .action(async (name: string, options: ExploreOptions) =>
      exploreGame(await loadGame(name), options),
    );
}
