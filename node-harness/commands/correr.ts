import type { Command } from "commander";
import type { PlayAnswer } from "../../runtime/host/contract/protocol.ts";
import { readProfile } from "../../runtime/host/library/profile.ts";
import { recordingSummary } from "../../runtime/host/library/recording-head.ts";
import { words } from "../../runtime/host/words/command.ts";
import { type LoadedGame, loadGame } from "../bundle/load-game.ts";
import { withEngines } from "../engines/pool.ts";
import { EXIT } from "../errors/errors.ts";
import { checkOutputs, trueName, writeOutput } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import { jsonText } from "../json/json.ts";
import {
  commandLine,
  faultText,
  limitWarnings,
  logText,
  measuredText,
  type Run,
  runName,
} from "../match/describe.ts";
import { addMatchOptions, type MatchOptions, requestOf } from "../match/match-options.ts";
import { play } from "../match/play.ts";
import { PROFILE, profileLines, writeProfile } from "../match/profile-file.ts";
import { RECORDING, writeRecording } from "../match/recording-files.ts";
import { SAVED_PROGRESS } from "../match/saved-progress.ts";
import { withLock } from "../terminal/lock.ts";
import { jsonOption } from "../terminal/options.ts";
import { note, print, printJson, warn } from "../terminal/output.ts";

interface Options extends MatchOptions {
  grabar?: string;
  guardar?: string;
  perfil?: string;
  json?: boolean;
}

function saveProfile(file: string, { perfil }: PlayAnswer, game: LoadedGame): void {
  if (!perfil) {
    warn(words().match.noProfile);
    return;
  }
  const profile = readProfile(perfil, game.paquete.juego);
  writeProfile(file, profile, game);
  note([words().match.profileSaved(displayPath(file)), ...profileLines(profile)].join("\n"));
}

async function runMatch(argument: string, options: Options): Promise<void> {
  const said = words().match;
  const game = await loadGame(argument);
  const request = {
    ...(await requestOf(game, options)),
    grabar: Boolean(options.grabar),
    medir: !options.json,
    perfilarCada: options.perfil ? 1 : undefined,
  };
  checkOutputs(
    game.files,
    [options.grabar, RECORDING],
    [options.guardar, SAVED_PROGRESS],
    [options.perfil, PROFILE],
  );
  if (options.grabar && game.paquete.manifiesto.reloj === "real") warn(said.realClock);

  const answer = await withEngines((engines) =>
    play({ engines, engine: options.motor, game }, request),
  );
  const { partida, medidas, falloDelBot } = answer;
  const { semilla, dificultad } = options;
  const run: Run = request.grabacion
    ? recordingSummary(request.grabacion)
    : { semilla, dificultad, jugadores: request.jugadores };
  for (const line of answer.registro) note(logText(line));
  if (options.grabar && answer.grabacion) {
    writeRecording(options.grabar, answer.grabacion);
    note(said.recordingSaved(displayPath(options.grabar)));
    if (options.ajustes !== undefined) {
      const args = [displayPath(options.grabar), "--ajustes", options.ajustes];
      note(said.toRepeat(commandLine("repetir", game, ...args)));
    }
  } else if (options.grabar) {
    warn(said.noRecording);
  }
  if (options.guardar && answer.guardado !== undefined)
    writeOutput(options.guardar, SAVED_PROGRESS, jsonText(answer.guardado));
  else if (options.guardar) warn(said.nothingSaved);
  if (options.perfil) saveProfile(options.perfil, answer, game);

  if (options.json) {
    printJson({ ...partida, falloDelBot });
  } else {
    print(`${game.name} ${runName(run)}: ${measuredText(partida, medidas)}`);
    print(said.fingerprint(partida.huella || said.noFingerprint));
    if (Object.keys(partida.datos).length > 0) print(said.data(JSON.stringify(partida.datos)));
  }
  limitWarnings(medidas).forEach(warn);
  if (partida.error) note(faultText(partida.error, run, game));
  if (falloDelBot) note(faultText(falloDelBot, run, game, "bot"));
  if (partida.error || falloDelBot) process.exitCode = EXIT.failed;
}

/** Matches that go on from one file of progress are played one after the other. */
function runInTurn(argument: string, options: Options): Promise<void> {
  const { guardado, guardar } = options;
  const run = () => runMatch(argument, options);
  const goesOn = guardado && guardar && trueName(guardado) === trueName(guardar);
  return goesOn ? withLock(guardar, run) : run();
}

export function define(command: Command): void {
  const { help } = words();
  addMatchOptions(command.argument("<juego>", help.gameOrBundle))
    .option("--grabar <archivo>", help.correr.record)
    .option("--guardar <archivo>", help.correr.save)
    .option("--perfil <archivo>", help.correr.profile)
    .addOption(jsonOption())
    .action(runInTurn);
}
