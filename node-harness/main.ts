#!/usr/bin/env node
// The `greengames` command. Only the file of the subcommand that was called is loaded.

import { type Command, CommanderError } from "commander";
import { CommandError, EXIT, InputError } from "./errors/errors.ts";
import { readJson } from "./files/json.ts";
import { packagePath } from "./files/paths.ts";
import { note, printJson, watchStreams } from "./terminal/output.ts";
import { spanishProgram, translateError } from "./terminal/spanish-commander.ts";

/** Each has a file in `commands/` whose `define` adds its arguments, options and action. */
const COMMANDS: Record<string, string> = {
  crear: "crea un juego nuevo, con su bot y sus tipos",
  validar: "revisa el manifiesto, los tipos, los recursos y lo que amenaza la reproducibilidad",
  probar: "juega con el bot en cada dificultad y comprueba lo que declara",
  correr: "juega una partida",
  ver: "abre la vista previa de un juego o, sin juego, el portal",
  determinismo: "comprueba que varios motores juegan las mismas partidas",
  repetir: "repite una grabacion y comprueba lo que afirma",
  unir: "une los informes de un barrido repartido con --fragmento",
  exportar: "escribe un sitio estatico",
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
  // The library's `Rechazo`.
  if (error instanceof Error && "codigo" in error) {
    return new InputError(error.message, String(error.codigo));
  }
  if (error instanceof CommanderError) {
    const message = error.code === "commander.help" ? "falta el comando" : error.message;
    return new InputError(translateError(message), "LLAMADA_INVALIDA");
  }
  const detail = error instanceof Error ? error.stack : String(error);
  return new CommandError(`fallo interno de greengames: ${detail}`, EXIT.failed, "INTERNO");
}

watchStreams();

const words = process.argv.slice(2);
try {
  await run(words);
} catch (error) {
  if (!(error instanceof CommanderError && error.exitCode === 0)) {
    const { codigo, message, status } = asCommandError(error);
    note(`error: ${message}`);
    if (words.includes("--json")) printJson({ error: { codigo, mensaje: message } });
    process.exitCode = status;
  }
}
