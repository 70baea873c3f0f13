#!/usr/bin/env node

// The `greengames` command. Only the file of the subcommand that was called is loaded.

import { type Command, CommanderError } from "commander";
import { causeOf } from "../runtime/host/contract/wording.ts";
import { Rechazo } from "../runtime/host/library/refusal.ts";
import { explain, words } from "../runtime/host/words/command.ts";
import { languageOf } from "../runtime/host/words/language.ts";
import { CommandError, EXIT, InputError } from "./errors/errors.ts";
import { packagePath } from "./files/paths.ts";
import { readJson } from "./json/json.ts";
import { explainCall, wordedProgram, wordPlaceholders } from "./terminal/commander.ts";
import { note, printJson, warn, watchStreams } from "./terminal/output.ts";

async function run(args: string[]): Promise<void> {
  const { help } = words();
  const { version } = readJson(packagePath("package.json")) as { version: string };
  const program = wordedProgram("greengames")
    .description(help.about)
    .version(version, "-V, --version", help.version)
    .enablePositionalOptions();
  // Each has a file in `commands/` whose `define` adds its arguments, options and action.
  for (const [name, summary] of Object.entries(help.commands)) {
    const command = program.command(name).description(summary);
    if (name !== args[0]) continue;
    const file = new URL(`commands/${name}.js`, import.meta.url);
    const { define }: { define(command: Command): void } = await import(file.href);
    define(command);
    wordPlaceholders(command);
  }
  await program.parseAsync(args, { from: "user" });
}

function asCommandError(error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  if (error instanceof Rechazo) return new InputError(error, error.codigo);
  if (error instanceof CommanderError) {
    return new InputError(explainCall(error), "LLAMADA_INVALIDA");
  }
  const detail = String(error instanceof Error ? error.stack : error);
  return new CommandError(explain("fallo-interno", { detalle: detail }), EXIT.failed, "INTERNO");
}

watchStreams();

const asked = process.env.GREENGAMES_IDIOMA;
if (asked && !languageOf(asked)) warn(words().common.otherLanguage(asked));

const args = process.argv.slice(2);
try {
  await run(args);
} catch (error) {
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    const failure = asCommandError(error);
    note(words().common.error(failure.mensaje));
    if (args.includes("--json")) printJson({ error: causeOf(failure) });
    process.exitCode = failure.status;
  }
}
