// Commander writes its help and its errors in English; this puts them into Spanish.

import { Command, type CommanderError, Help, type Option } from "commander";
import type { Explicacion } from "../../runtime/host/contract/types.ts";

const TITLES: Record<string, string> = {
  "Usage:": "Uso:",
  "Arguments:": "Argumentos:",
  "Options:": "Opciones:",
  "Commands:": "Comandos:",
};

const ERRORS: [english: RegExp, spanish: string][] = [
  [/^error: /, ""],
  [/unknown command '(.*)'/, 'no existe el comando "$1"'],
  [/unknown option '(.*)'/, 'no existe la opcion "$1"'],
  [/missing required argument '(.*)'/, "falta el argumento <$1>"],
  [/required option '(.*)' not specified/, "falta la opcion $1"],
  [/option '(\S*).*' argument missing/, "falta el valor de $1"],
  [/option '(\S*).*' argument '(.*)' is invalid\./s, '$1 no admite "$2".'],
  [/command-argument value '(.*)' is invalid for argument '(.*)'\./s, '<$2> no admite "$1".'],
  [/option '(\S*).*' cannot be used with option '([^\s']*).*'/, "$1 no se puede usar junto con $2"],
  [
    /too many arguments.*Expected (\d+) arguments? but got (\d+).*/,
    "sobran argumentos: van $1 y hay $2",
  ],
  [/Allowed choices are (.*)\./, "Debe ser uno de: $1"],
  [/\n\(Did you mean (?:one of )?(.*)\?\)/, ". Quisiste decir $1?"],
];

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
  const said = code === "commander.help" ? "falta el comando" : message;
  const mensaje = ERRORS.reduce((text, [english, spanish]) => text.replace(english, spanish), said);
  return { mensaje, motivo: MOTIVES[code] ?? "llamada-invalida", valores: {} };
}

const translateUsage = (usage: string) =>
  usage.replace("[options]", "[opciones]").replace("[command]", "<comando>");

/** A program that throws its errors instead of printing them. Its subcommands inherit all this. */
export function spanishProgram(name: string): Command {
  const english = new Help();
  return new Command(name)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .helpOption("-h, --help", "muestra esta ayuda")
    .helpCommand(false)
    .configureHelp({
      styleTitle: (title) => TITLES[title] ?? title,
      commandUsage: (command) => translateUsage(english.commandUsage(command)),
      subcommandTerm: (command) => translateUsage(english.subcommandTerm(command)),
      optionDescription: (option: Option) =>
        english
          .optionDescription(option)
          .replace("default: ", "por defecto: ")
          .replace("choices: ", "valores: "),
    });
}
