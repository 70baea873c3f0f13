import { type Command, InvalidArgumentError, Option } from "commander";
import { limit } from "../../runtime/host/contract/limits.ts";
import { words } from "../../runtime/host/words/command.ts";
import { loadGames } from "../bundle/load-game.ts";
import { motorOption } from "../engines/options.ts";
import { addSweepOptions, MAX_SEEDS } from "../sweep/options.ts";
import { integerBetween, settingsOption } from "../terminal/options.ts";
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
  // The referee changes no settings.
  const online = (flags: string, text: string, parse: (text: string) => number) =>
    new Option(flags, text).argParser(parse).conflicts("ajustes");
  addSweepOptions(command)
    .argument("<juego...>", help.probar.games)
    .addOption(motorOption())
    .addOption(settingsOption(help.correr.settings))
    .option("--rebobinar", help.probar.rewind)
    .option("--azar <N>", help.probar.random, integerBetween(0, MAX_SEEDS))
    .option("--segundos <N>", help.probar.seconds, integerBetween(1, limit("match_seconds")), 60)
    .addOption(online("--latencia <MS>", help.probar.latency, integerBetween(0, 2000)))
    .addOption(online("--variacion <MS>", help.probar.jitter, integerBetween(0, 1000)))
    .addOption(online("--perdida <PCT>", help.probar.loss, parsePercentage))
    .addOption(renew.conflicts(["fragmento", "ajustes"]))
    .action(async (names: string[], options: TrialOptions) =>
      tryGames(await loadGames(names), options),
    );
}
