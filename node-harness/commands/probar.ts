import { type Command, InvalidArgumentError, Option } from "commander";
import { limit } from "../../runtime/host/contract/limits.ts";
import { words } from "../../runtime/host/words/command.ts";
import { loadGames } from "../bundle/load-game.ts";
import { motorOption } from "../engines/options.ts";
import { addSweepOptions, MAX_SEEDS } from "../sweep/options.ts";
import { integerBetween } from "../terminal/options.ts";
import { GOLDEN_FILE } from "../trial/golden-check.ts";
import { type TrialOptions, tryGames } from "../trial/trial.ts";

const MOST_LOSS = 50;

function parsePercentage(text: string): number {
  const digits = /^(\d+(?:[.,]\d+)?)\s*%?$/.exec(text.trim())?.[1];
  const value = Number(digits?.replace(",", "."));
  if (value <= MOST_LOSS) return value;
  throw new InvalidArgumentError(words().calls.percentage(MOST_LOSS));
}

export function define(command: Command): void {
  const { help } = words();
  const renew = new Option("--actualizar", help.probar.renew(GOLDEN_FILE));
  addSweepOptions(command)
    .argument("<juego...>", help.probar.games)
    .addOption(motorOption())
    .option("--rebobinar", help.probar.rewind)
    .option("--azar <N>", help.probar.random, integerBetween(0, MAX_SEEDS))
    .option("--segundos <N>", help.probar.seconds, integerBetween(1, limit("match_seconds")), 60)
    .option("--latencia <MS>", help.probar.latency, integerBetween(0, 2000))
    .option("--variacion <MS>", help.probar.jitter, integerBetween(0, 1000))
    .option("--perdida <PCT>", help.probar.loss, parsePercentage)
    .addOption(renew.conflicts("fragmento"))
    .action(async (names: string[], options: TrialOptions) =>
      tryGames(await loadGames(names), options),
    );
}
