import { type Command, Option } from "commander";
import { explain, words } from "../../runtime/host/words/command.ts";
import { loadGames } from "../bundle/load-game.ts";
import { crossCheck, isInMainJob } from "../cross-check/cross-check.ts";
import { hasNativeBuild } from "../engines/native.ts";
import { parseEngines } from "../engines/options.ts";
import { ENGINE_NAMES, type EngineName } from "../engines/registry.ts";
import { InputError } from "../errors/errors.ts";
import { addSweepOptions, type SweepOptions } from "../sweep/options.ts";
import { note, warn } from "../terminal/output.ts";

function defaultEngines(): EngineName[] {
  if (hasNativeBuild()) return ["nativo", "node", "chromium"];
  note(words().engines.noNative);
  return ["node", "chromium"];
}

export function define(command: Command): void {
  const engines = words().help.determinismo.engines(ENGINE_NAMES.join(", "));
  // `npm run golden` calls it. It is no part of an author's work.
  const renew = new Option("--actualizar")
    .hideHelp()
    .conflicts(["fragmento", "semilla", "semillas", "dificultad", "jugadores"]);
  addSweepOptions(command)
    .argument("[juego...]", words().help.determinismo.games)
    .option("--motores <a,b>", engines, parseEngines)
    .addOption(renew)
    .action(async (names: string[], options: SweepOptions & { motores?: EngineName[] }) => {
      if (options.actualizar && names.length > 0) {
        throw new InputError(explain("actualizar-con-juegos"));
      }
      const loaded = await loadGames(names);
      const games = names.length > 0 || options.actualizar ? loaded : loaded.filter(isInMainJob);
      const motores = options.motores ?? defaultEngines();
      if (motores.length === 1) warn(words().engines.onlyOne);
      await crossCheck(games, motores, options);
    });
}
