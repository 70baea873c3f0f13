import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import type { CodigoDeRechazo, Dificultad } from "../../runtime/host/contract/types.ts";
import { recordingHead, recordingSummary } from "../../runtime/host/library/recording-head.ts";
import { words } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { motorOption } from "../engines/options.ts";
import { withEngines } from "../engines/pool.ts";
import { EXIT } from "../errors/errors.ts";
import { displayPath } from "../files/paths.ts";
import { commandLine, faultText, outcomeText, runName } from "../match/describe.ts";
import { verify } from "../match/play.ts";
import { readRecording, recordedSettings } from "../match/recording-files.ts";
import { findVersion } from "../site/find-version.ts";
import { difficultyOption, jsonOption, seedOption, settingsOption } from "../terminal/options.ts";
import { note, print, printJson } from "../terminal/output.ts";

interface Options {
  motor: EngineName;
  semilla?: number;
  dificultad?: Dificultad;
  ajustes?: string;
  json?: boolean;
}

/** The file could not be read, as opposed to read and found false. */
const UNREADABLE: CodigoDeRechazo[] = [
  "GRABACION_ILEGIBLE",
  "DEMASIADO_GRANDE",
  "FORMATO_NUEVO",
  "REGLAS_NUEVAS",
];

/** Longer settings are not spelled out in a command. */
const LONGEST_INLINE = 400;

async function requiredSettings(argument: string, game: LoadedGame, recording: string) {
  const { checkSettings, readSettings } = await import("../manifest/changed-settings.ts");
  const written = readSettings(argument);
  // A page or the library may have played with settings that the manifest does not have.
  const recorded = recordedSettings(recording);
  if (isDeepStrictEqual(written.value, recorded)) return recorded;
  return checkSettings(written, game.paquete.manifiesto);
}

/** After `OTRO_JUEGO`: a sentence to add to the message, or the command that would succeed. */
function wayOut(game: LoadedGame, file: string, recording: string) {
  const said = words().match;
  if (recordingHead(recording)?.identidad !== game.paquete.identidad) {
    const advice = said.otherVersion(game.argument);
    return {
      advice: game.folder ? said.orPlayInputs(advice) : advice,
    };
  }
  const text = JSON.stringify(recordedSettings(recording) ?? {});
  if (text === "{}") return { advice: said.noSettings };
  // The shells of Windows do not agree on how to pass a double quote.
  const settings = text.length > LONGEST_INLINE || process.platform === "win32" ? file : text;
  return { command: commandLine("repetir", game, file, "--ajustes", settings) };
}

async function replay(argument: string, file: string, options: Options): Promise<void> {
  const said = words().match;
  const { motor: engine, semilla, dificultad } = options;
  const grabacion = readRecording(file);
  const head = recordingHead(grabacion);
  const { game, earlier } = await findVersion(argument, head);
  const ajustes =
    options.ajustes === undefined
      ? undefined
      : await requiredSettings(options.ajustes, game, grabacion);
  const verdict = await withEngines((engines) =>
    verify({ engines, engine, game }, { grabacion, semilla, dificultad, ajustes }),
  );
  if (options.json) printJson({ ...verdict, ...(earlier && { anterior: head?.identidad }) });
  else if (earlier) print(said.earlierVersion(game.name, head?.identidad));
  if (!verdict.valida) {
    const shown = displayPath(file);
    const { advice = "", command } =
      verdict.codigo === "OTRO_JUEGO" ? wayOut(game, shown, grabacion) : {};
    note(words().common.error(`${shown}: ${verdict.mensaje}${advice} (${verdict.codigo})`));
    if (command) note(said.toRepeat(command));
    process.exitCode = UNREADABLE.includes(verdict.codigo) ? EXIT.wrongCall : EXIT.failed;
    return;
  }
  const { partida, asistida } = verdict;
  const run = recordingSummary(grabacion);
  if (!options.json) {
    print(said.valid(asistida ? said.assisted : "", game.name, runName(run), outcomeText(partida)));
    print(said.fingerprint(partida.huella));
  }
  if (partida.error) {
    note(faultText(partida.error, run, game));
    process.exitCode = EXIT.failed;
  }
}

export function define(command: Command): void {
  const { help } = words();
  command
    .argument("<juego>", help.repetir.game)
    .argument("<grabacion>", help.repetir.recording)
    .addOption(motorOption())
    .addOption(seedOption(help.repetir.seed))
    .addOption(difficultyOption(help.repetir.difficulty))
    .addOption(settingsOption(help.repetir.settings))
    .addOption(jsonOption())
    .action(replay);
}
