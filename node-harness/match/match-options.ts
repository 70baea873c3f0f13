// The options that choose one match of a game, and the engine that plays it.

import { type Command, Option } from "commander";
import type { Dificultad, Json, OpcionesDePartida } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { motorOption } from "../engines/options.ts";
import { MIB } from "../files/files.ts";
import { readJson } from "../json/json.ts";
import {
  difficultyOption,
  playersOption,
  seedOption,
  settingsOption,
} from "../terminal/options.ts";
import { readRecording } from "./recording-files.ts";
import { type SetupOptions, setupOf } from "./setup.ts";

export interface MatchOptions extends SetupOptions {
  semilla: number;
  dificultad: Dificultad;
  motor: EngineName;
  sinBot?: boolean;
  entradas?: string;
  guardado?: string;
}

export function addMatchOptions(command: Command): Command {
  const help = words().help.correr;
  const inputs = new Option("--entradas <grabacion>", help.inputs);
  return command
    .addOption(seedOption().default(1))
    .addOption(difficultyOption().default("normal", "normal"))
    .addOption(playersOption())
    .addOption(motorOption())
    .option("--sin-bot", help.noBot)
    .addOption(settingsOption(help.settings))
    .addOption(
      inputs.conflicts(["semilla", "dificultad", "jugadores", "ajustes", "guardado", "sinBot"]),
    )
    .option("--guardado <archivo>", help.saved);
}

export async function requestOf(
  game: LoadedGame,
  options: MatchOptions,
): Promise<OpcionesDePartida> {
  const { semilla, dificultad, sinBot, entradas, guardado } = options;
  if (entradas) return { grabacion: readRecording(entradas), otraVersion: true };
  const saved = guardado ? (readJson(guardado, MIB) as Json) : undefined;
  return { semilla, dificultad, bot: !sinBot, guardado: saved, ...(await setupOf(game, options)) };
}
