// `greengames depurar`: one question about one match, or the adapter for an editor.

import { type Command, Option } from "commander";
import { LAST_FRAME } from "../../runtime/host/debugger/moments.ts";
import { wrongLine } from "../../runtime/host/debugger/problems.ts";
import type { Line } from "../../runtime/host/debugger/program.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { type LoadedGame, loadGame } from "../bundle/load-game.ts";
import { openSession, sourceName } from "../debug/open-session.ts";
import { firstStop, show, who } from "../debug/questions.ts";
import { Engine } from "../engines/engine.ts";
import { EXIT, InputError } from "../errors/errors.ts";
import { displayPath } from "../files/paths.ts";
import { addMatchOptions, type MatchOptions, requestOf } from "../match/match-options.ts";
import { onInterrupt } from "../terminal/interrupt.ts";
import { integerBetween, jsonOption } from "../terminal/options.ts";
import { print, printJson } from "../terminal/output.ts";
import { shellWord } from "../terminal/shell-word.ts";

interface Options extends MatchOptions {
  en?: string;
  mostrar?: string;
  si?: string;
  quien?: string;
  cuadro?: number;
  dap?: boolean;
  extension?: string;
  json?: boolean;
}

function lineOf(valor: string, game: LoadedGame): Line {
  const [, file, line, column] = /^(.+?):(\d+)(?::(\d+))?$/.exec(valor.trim()) ?? [];
  if (!file) throw wrongLine(explain("linea-mal-escrita", { valor }));
  return {
    file: sourceName(game, file),
    line: Number(line),
    column: column ? Number(column) : undefined,
  };
}

async function answer(argument: string, options: Options): Promise<void> {
  const { en, si: condition, cuadro: frame, mostrar, quien } = options;
  if (condition !== undefined && en === undefined) throw new InputError(explain("si-sin-linea"));
  const game = await loadGame(argument);
  const where = { line: en === undefined ? undefined : lineOf(en, game), condition, frame };
  const engine = new Engine(options.motor, { tools: true });
  try {
    const session = await openSession(engine, game, await requestOf(game, options));
    const { json, lines } = await (mostrar !== undefined
      ? show(session, mostrar, where)
      : quien !== undefined
        ? who(session, quien, where)
        : firstStop(session, where));
    if (options.json) printJson(json);
    else if (lines.length > 0) print(lines.join("\n"));
  } finally {
    await engine.close();
  }
}

/** It ends the process when the editor hangs up, or on a signal. */
async function serveEditor(juego: string | undefined, options: Options): Promise<void> {
  const { Adapter } = await import("../debug/adapter.ts");
  const { semilla, dificultad, entradas: grabacion, motor } = options;
  const engine = new Engine(motor, { tools: true });
  onInterrupt(() => void engine.close().finally(() => process.exit(EXIT.interrupted)));
  const adapter = new Adapter(engine, { juego, semilla, dificultad, grabacion });
  adapter.start(process.stdin, process.stdout);
}

async function saveExtension(file: string): Promise<void> {
  const { writeExtension } = await import("../debug/extension.ts");
  writeExtension(file);
  print(words().debugging.extensionSaved(shellWord(displayPath(file))));
}

export function define(command: Command): void {
  const { help } = words();
  const questions = ["en", "mostrar", "si", "quien", "cuadro", "json"];
  const notLaunched = ["ajustes", "guardado", "jugadores", "sinBot"];
  command
    .argument("[juego]", help.gameOrBundle)
    .option("--en <archivo:linea>", help.depurar.at)
    .option("--mostrar <EXPR>", help.depurar.show)
    .option("--si <EXPR>", help.depurar.condition)
    .addOption(new Option("--quien <EXPR>", help.depurar.who).conflicts("mostrar"))
    .option("--cuadro <N>", help.depurar.frame, integerBetween(0, LAST_FRAME));
  addMatchOptions(command)
    .addOption(new Option("--dap", help.depurar.adapter).conflicts([...questions, ...notLaunched]))
    .addOption(
      new Option("--extension <archivo>", help.depurar.extension).conflicts([...questions, "dap"]),
    )
    .addOption(jsonOption())
    .action((game: string | undefined, options: Options) => {
      if (options.dap) return serveEditor(game, options);
      if (options.extension !== undefined) return saveExtension(options.extension);
      if (game === undefined)
        throw new InputError(explain("falta-juego-que-depurar"), "LLAMADA_INVALIDA");
      return answer(game, options);
    });
}
