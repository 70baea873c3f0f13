import { type Command, Option } from "commander";
import { limit } from "../../runtime/host/contract/limits.ts";
import { loadGames } from "../bundle/load-game.ts";
import { motorOption } from "../engines/options.ts";
import { addSweepOptions, MAX_SEEDS } from "../sweep/options.ts";
import { integerBetween } from "../terminal/options.ts";
import { GOLDEN_FILE } from "../trial/bot-run.ts";
import { type TrialOptions, tryGames } from "../trial/trial.ts";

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
    .addOption(renew.conflicts("fragmento"))
    .action(async (names: string[], options: TrialOptions) =>
      tryGames(await loadGames(names), options),
    );
}
