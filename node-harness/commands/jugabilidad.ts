import path from "node:path";
import { type Command, Option } from "commander";
import { words } from "../../runtime/host/words/command.ts";
import { bundleAside } from "../bundle/bundle-game.ts";
import { loadGame } from "../bundle/load-game.ts";
import type { EngineName } from "../engines/engine.ts";
import { motorOption } from "../engines/options.ts";
import { withEngines } from "../engines/pool.ts";
import { EXIT } from "../errors/errors.ts";
import { displayPath } from "../files/paths.ts";
import { checkCase } from "../files/spelling.ts";
import { findGame } from "../manifest/find-game.ts";
import { CONFIG_FILE, POLICIES_ENTRY } from "../playability/config/config.ts";
import { duelLines, reportLines } from "../playability/formats/terminal.ts";
import { analyse } from "../playability/report.ts";
import { checkReportFiles, writeReportFiles } from "../playability/report-files.ts";
import { integerBetween, jsonOption, workersOption } from "../terminal/options.ts";
import { note, print, printJson } from "../terminal/output.ts";

interface Options {
  salida?: string;
  config?: string;
  objetivo?: number;
  estricto?: boolean;
  motor: EngineName;
  trabajadores: number;
  json?: boolean;
}

async function measureGame(argument: string, options: Options): Promise<void> {
  const folder = findGame(argument);
  const [game, policies] = await Promise.all([
    loadGame(folder),
    bundleAside(folder, POLICIES_ENTRY),
  ]);
  const base = path.join(options.salida ?? path.join("jugabilidad", game.name), "informe");
  if (!options.config) checkCase(folder, CONFIG_FILE);
  const analysis = {
    configFile: options.config ?? path.join(folder, CONFIG_FILE),
    isNamed: options.config !== undefined,
    workers: options.trabajadores,
    target: options.objetivo,
  };
  checkReportFiles(base, [analysis.configFile, ...game.files]);

  const report = await withEngines(
    (engines) => analyse({ engines, engine: options.motor, game, policies }, analysis),
    { tools: true },
  );
  writeReportFiles(base, report);

  if (options.json) printJson(report);
  else print(("kind" in report ? duelLines(report) : reportLines(report)).join("\n"));
  const seconds = (report.timings.ms / 1000).toFixed(1);
  note(words().playability.measured(seconds, displayPath(base)));
  if (options.estricto && report.rows.some(({ pass, noVerdict }) => pass === false || noVerdict))
    process.exitCode = EXIT.failed;
}

export function define(command: Command): void {
  const { help } = words();
  const target = new Option("--objetivo <por-mil>", help.jugabilidad.target);
  command
    .argument("<juego>", help.game)
    .option("--salida <carpeta>", help.jugabilidad.output)
    .option("--config <archivo>", help.jugabilidad.config(CONFIG_FILE))
    .addOption(target.argParser(integerBetween(0, 1000)))
    .option("--estricto", help.jugabilidad.strict)
    .addOption(motorOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(measureGame);
}
