// `greengames crear`: a new game that already plays, with its bot, editor types and CI workflow.

import path from "node:path";
import { type Command, Option } from "commander";
import { explain, words } from "../../runtime/host/words/command.ts";
import { editorFiles } from "../create/editor-files.ts";
import { writeNewFiles } from "../create/new-files.ts";
import { projectFiles } from "../create/project-files.ts";
import { TEMPLATES, type Template, templateFiles, titleOf } from "../create/template.ts";
import { InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { MANIFEST_FILE } from "../manifest/find-game.ts";
import { jsonOption, oneOf } from "../terminal/options.ts";
import { print, printJson } from "../terminal/output.ts";
import { shellWord } from "../terminal/shell-word.ts";

interface Options {
  plantilla: Template;
  titulo?: string;
  tipos?: boolean;
  json?: boolean;
}

function create(folder: string, { plantilla, titulo }: Options) {
  if (titulo?.trim() === "") throw new InputError(explain("titulo-vacio"));
  const title = titulo ?? titleOf(folder);
  const support = new Map([...editorFiles(), ...projectFiles(folder, title)]);
  return writeNewFiles(folder, templateFiles(plantilla, title), support);
}

function addTypes(folder: string) {
  if (!isFile(path.join(folder, MANIFEST_FILE))) {
    throw new InputError(explain("tipos-sin-juego", { carpeta: displayPath(folder) }));
  }
  return writeNewFiles(folder, new Map(), editorFiles());
}

function printNextSteps(folder: string): void {
  const said = words().create;
  const shown = displayPath(folder);
  const game = shellWord(shown.startsWith("-") ? `./${shown}` : shown);
  print(said.next);
  print(said.preview(game));
  print(said.trial(game));
  print(said.entry(path.join(shown, "scripts/principal.ts")));
}

export function define(command: Command): void {
  const { help } = words();
  command
    .argument("<carpeta>", help.crear.folder)
    .addOption(
      new Option("--plantilla <P>", help.crear.template)
        .argParser(oneOf(TEMPLATES))
        .default(TEMPLATES[0]),
    )
    .option("--titulo <T>", help.crear.title)
    .addOption(new Option("--tipos", help.crear.types).conflicts(["plantilla", "titulo"]))
    .addOption(jsonOption())
    .action((argument: string, options: Options) => {
      if (argument.trim() === "") throw new InputError(explain("carpeta-sin-nombre"));
      const carpeta = path.resolve(argument);
      const { creados, conservados } = options.tipos ? addTypes(carpeta) : create(carpeta, options);
      const plantilla = options.tipos ? undefined : options.plantilla;
      if (options.json) return printJson({ carpeta, plantilla, creados, conservados });
      const origin = plantilla ? words().create.fromTemplate(plantilla) : "";
      print(words().create.created(creados.length, displayPath(carpeta), origin));
      if (conservados.length > 0) print(words().create.kept(conservados.join(", ")));
      if (plantilla) printNextSteps(carpeta);
    });
}
