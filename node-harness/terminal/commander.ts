// Commander's help and errors, in the reader's language.

import { Command, type CommanderError, Help } from "commander";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";

const MOTIVES: Record<string, string> = {
  "commander.help": "falta-comando",
  "commander.unknownCommand": "comando-desconocido",
  "commander.unknownOption": "opcion-de-comando-desconocida",
  "commander.missingArgument": "falta-argumento",
  "commander.missingMandatoryOptionValue": "falta-opcion",
  "commander.optionMissingArgument": "falta-valor",
  "commander.invalidArgument": "valor-invalido",
  "commander.conflictingOption": "opciones-en-conflicto",
  "commander.excessArguments": "sobran-argumentos",
};

/** Commander gives a code and a sentence, but no values. */
export function explainCall({ code, message }: CommanderError): Explicacion {
  const { noCommand, fromCommander } = words().calls;
  const mensaje =
    code === "commander.help" ? noCommand : fromCommander(message.replace(/^error: /, ""));
  return { mensaje, motivo: MOTIVES[code] ?? "llamada-invalida", valores: {} };
}

/** Commander writes its help and its errors from these names. No action reads them. */
export function wordPlaceholders(command: Command): void {
  const { placeholder } = words().help;
  for (const option of command.options)
    option.flags = option.flags.replace(/(?<=<)[^>]+/, placeholder);
  for (const argument of command.registeredArguments) {
    const name = placeholder(argument.name());
    argument.name = () => name;
  }
  command.commands.forEach(wordPlaceholders);
}

/** A program that throws its errors instead of printing them. Its subcommands inherit all this. */
export function wordedProgram(name: string): Command {
  const { help } = words();
  const english = new Help();
  return new Command(name)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .helpOption("-h, --help", help.help)
    .helpCommand(false)
    .configureHelp({
      styleTitle: (title) => help.titles[title] ?? title,
      commandUsage: (command) => help.usage(english.commandUsage(command)),
      subcommandTerm: (command) => help.usage(english.subcommandTerm(command)),
      optionDescription: (option) => help.option(english.optionDescription(option)),
    });
}
