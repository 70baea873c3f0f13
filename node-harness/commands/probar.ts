import { type Command, InvalidArgumentError, Option } from "commander";
import { limit } from "../../runtime/host/contract/limits.ts";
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
  throw new InvalidArgumentError(`Debe ser un numero de 0 a ${MOST_LOSS}`);
}

export function define(command: Command): void {
  const renew = new Option("--actualizar", `escribe ${GOLDEN_FILE} con las partidas jugadas`);
  addSweepOptions(command)
    .argument("<juego...>", "carpetas, nombres del catalogo o paquetes")
    .addOption(motorOption())
    .option("--rebobinar", "comprueba que cada cuadro sale igual despues de rebobinar")
    .option(
      "--azar <N>",
      "juega ademas N partidas con entradas al azar",
      integerBetween(0, MAX_SEEDS),
    )
    .option(
      "--segundos <N>",
      "lo mas que dura cada partida al azar",
      integerBetween(1, limit("match_seconds")),
      60,
    )
    .option(
      "--latencia <MS>",
      "repite cada corrida en linea, con este tiempo de ida y vuelta",
      integerBetween(0, 2000),
    )
    .option(
      "--variacion <MS>",
      "cuanto varia cada trayecto, en mas o en menos",
      integerBetween(0, 1000),
    )
    .option("--perdida <PCT>", "el porcentaje de paquetes que se pierde", parsePercentage)
    .addOption(renew.conflicts("fragmento"))
    .action(async (names: string[], options: TrialOptions) =>
      tryGames(await loadGames(names), options),
    );
}
