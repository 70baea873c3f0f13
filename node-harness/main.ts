#!/usr/bin/env node

// The `greengames` command. Only the file of the subcommand that was called is loaded.

import { type Command, CommanderError } from "commander";
import { causeOf } from "../runtime/host/contract/wording.ts";
import { Rechazo } from "../runtime/host/library/refusal.ts";
import { CommandError, EXIT, InputError } from "./errors/errors.ts";
import { explain } from "./errors/words.ts";
import { readJson } from "./files/json.ts";
import { packagePath } from "./files/paths.ts";
import { note, printJson, watchStreams } from "./terminal/output.ts";
import { explainCall, spanishProgram } from "./terminal/spanish-commander.ts";

/** Each has a file in `commands/` whose `define` adds its arguments, options and action. */
const COMMANDS: Record<string, string> = {
  crear: "crea un juego nuevo, con su bot y sus tipos",
  validar: "revisa el manifiesto, los tipos, los recursos y lo que amenaza la reproducibilidad",
  probar: "juega con el bot en cada dificultad y comprueba lo que declara",
  explorar: "busca una victoria, fallos y codigo sin alcanzar, sin necesidad de un bot",
  correr: "juega una partida",
  ver: "abre la vista previa de un juego o, sin juego, el portal",
  determinismo: "comprueba que varios motores juegan las mismas partidas",
  repetir: "repite una grabacion y comprueba lo que afirma",
  unir: "une los informes de un barrido repartido con --fragmento",
  exportar: "escribe un sitio estatico",
  servir: "sirve el portal y arbitra partidas en linea",
  jugabilidad: "mide cuanto importan las decisiones y si la dificultad es un precipicio",
  margenes: "compara un informe de jugabilidad con sus umbrales",
  niveles: "genera y verifica niveles de plataformas",
};

async function run(words: string[]): Promise<void> {
  const { version } = readJson(packagePath("package.json")) as { version: string };
  const program = spanishProgram("greengames")
    .description("Juegos en TypeScript que dan la misma partida, bit a bit, en todas partes.")
    .version(version, "-V, --version", "muestra la version")
    .enablePositionalOptions();
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name !== words[0]) continue;
    const file = new URL(`commands/${name}.js`, import.meta.url);
    const { define }: { define(command: Command): void } = await import(file.href);
    define(command);
  }
  await program.parseAsync(words, { from: "user" });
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

const words = process.argv.slice(2);
try {
  await run(words);
} catch (error) {
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    const failure = asCommandError(error);
    note(`error: ${failure.mensaje}`);
    if (words.includes("--json")) printJson({ error: causeOf(failure) });
    process.exitCode = failure.status;
  }
}
