import type { Command } from "commander";
import type { CodigoDeRechazo, Dificultad, Grabacion } from "../../runtime/host/contract/types.ts";
import { loadGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { motorOption } from "../engines/options.ts";
import { withEngines } from "../engines/pool.ts";
import { EXIT } from "../errors/errors.ts";
import { displayPath } from "../files/paths.ts";
import { faultText, outcomeText, runName } from "../match/describe.ts";
import { verify } from "../match/play.ts";
import { readRecording } from "../match/recording-files.ts";
import { difficultyOption, jsonOption, seedOption } from "../terminal/options.ts";
import { note, print, printJson } from "../terminal/output.ts";

interface Options {
  motor: EngineName;
  semilla?: number;
  dificultad?: Dificultad;
  json?: boolean;
}

/** The file could not be read, as opposed to read and found false. */
const UNREADABLE: CodigoDeRechazo[] = [
  "GRABACION_ILEGIBLE",
  "DEMASIADO_GRANDE",
  "FORMATO_NUEVO",
  "REGLAS_NUEVAS",
];

async function replay(argument: string, file: string, options: Options): Promise<void> {
  const game = await loadGame(argument);
  const { motor: engine, semilla, dificultad } = options;
  const grabacion = readRecording(file);
  const verdict = await withEngines((engines) =>
    verify({ engines, engine, game }, { grabacion, semilla, dificultad }),
  );
  if (options.json) printJson(verdict);
  if (!verdict.valida) {
    note(`error: ${displayPath(file)}: ${verdict.mensaje} (${verdict.codigo})`);
    process.exitCode = UNREADABLE.includes(verdict.codigo) ? EXIT.wrongCall : EXIT.failed;
    return;
  }
  const { partida, asistida } = verdict;
  const run: Grabacion = JSON.parse(grabacion);
  if (!options.json) {
    print(
      `grabacion valida${asistida ? " (asistida)" : ""}: ${game.name} ${runName(run)}: ${outcomeText(partida)}`,
    );
    print(`huella ${partida.huella}`);
  }
  if (partida.error) {
    note(faultText(partida.error, run, game));
    process.exitCode = EXIT.failed;
  }
}

export function define(command: Command): void {
  command
    .argument("<juego>", "una carpeta, un nombre del catalogo o un paquete")
    .argument("<grabacion>", "el archivo de correr --grabar o del reproductor")
    .addOption(motorOption())
    .addOption(seedOption("exige que se haya jugado con esta semilla"))
    .addOption(difficultyOption("exige que se haya jugado en esta dificultad"))
    .addOption(jsonOption())
    .action(replay);
}
