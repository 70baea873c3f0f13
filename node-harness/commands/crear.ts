// `greengames crear`: a new game that already plays, with its bot, editor types and CI workflow.

import path from "node:path";
import { type Command, Option } from "commander";
import { editorFiles } from "../create/editor-files.ts";
import { writeNewFiles } from "../create/new-files.ts";
import { projectFiles } from "../create/project-files.ts";
import { TEMPLATES, type Template, templateFiles, titleOf } from "../create/template.ts";
import { InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { MANIFEST_FILE } from "../manifest/find-game.ts";
import { jsonOption, oneOf } from "../terminal/options.ts";
import { count, print, printJson } from "../terminal/output.ts";
import { shellWord } from "../terminal/shell-word.ts";
import { explain } from "./words.ts";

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
  const shown = displayPath(folder);
  const game = shellWord(shown.startsWith("-") ? `./${shown}` : shown);
  print("\nAhora:");
  print(`  greengames ver ${game}       juega; se recarga al guardar`);
  print(`  greengames probar ${game}    el bot juega cada dificultad`);
  print(`El juego empieza en ${path.join(shown, "scripts/principal.ts")}.`);
}

export function define(command: Command): void {
  command
    .argument("<carpeta>", "donde va el juego. Nunca se sobrescribe un archivo")
    .addOption(
      new Option(
        "--plantilla <P>",
        "rejilla (sin fisica), plataformas (con un mapa de Tiled) o accion (disparos, menus y dos jugadores)",
      )
        .argParser(oneOf(TEMPLATES))
        .default(TEMPLATES[0]),
    )
    .option("--titulo <T>", "el titulo; sin el, sale del nombre de la carpeta")
    .addOption(
      new Option("--tipos", "solo anade a un juego los tipos del editor que le falten").conflicts([
        "plantilla",
        "titulo",
      ]),
    )
    .addOption(jsonOption())
    .action((argument: string, options: Options) => {
      if (argument.trim() === "") throw new InputError(explain("carpeta-sin-nombre"));
      const carpeta = path.resolve(argument);
      const { creados, conservados } = options.tipos ? addTypes(carpeta) : create(carpeta, options);
      const plantilla = options.tipos ? undefined : options.plantilla;
      if (options.json) return printJson({ carpeta, plantilla, creados, conservados });
      const origin = plantilla ? `, de la plantilla ${plantilla}` : "";
      print(`${count(creados.length, "archivo")} en ${displayPath(carpeta)}${origin}`);
      if (conservados.length > 0) print(`Ya existian, y siguen igual: ${conservados.join(", ")}`);
      if (plantilla) printNextSteps(carpeta);
    });
}
