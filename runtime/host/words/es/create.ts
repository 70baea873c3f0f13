// `crear`.

import { count } from "../topic.ts";
import type { SystemFault } from "./files.ts";
import { systemText } from "./files.ts";

export const create = {
  reasons: {
    "creacion-fallida": (v: { carpeta: string } & SystemFault) =>
      `no se puede crear ${v.carpeta}: ${systemText(v)}`,
    "ya-existe": (v: { archivo: string; otros: number }) =>
      `ya existe ${v.archivo}${v.otros > 0 ? ` (y ${v.otros} mas)` : ""}, y crear no sobrescribe nada. Elige otra carpeta`,
  },

  unknownSource: "no se sabe de donde se instalo greengames. Anadelo a package.json",
  untitled: "Mi juego",
  next: "\nAhora:",
  preview: (game: string) => `  greengames ver ${game}       juega; se recarga al guardar`,
  trial: (game: string) => `  greengames probar ${game}    el bot juega cada dificultad`,
  entry: (file: string) => `El juego empieza en ${file}.`,
  fromTemplate: (template: string) => `, de la plantilla ${template}`,
  created: (files: number, folder: string, origin: string) =>
    `${count(files, "archivo")} en ${folder}${origin}`,
  kept: (files: string) => `Ya existian, y siguen igual: ${files}`,
};
