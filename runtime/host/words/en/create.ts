import type { create as es } from "../es/create.ts";
import { count } from "../topic.ts";
import { systemText } from "./files.ts";

export const create: typeof es = {
  reasons: {
    "creacion-fallida": (v) => `cannot create ${v.carpeta}: ${systemText(v)}`,
    "ya-existe": (v) =>
      `${v.archivo} already exists${v.otros > 0 ? ` (with ${v.otros} more)` : ""}, and crear overwrites nothing. Choose another folder`,
  },

  unknownSource: "it is not known where greengames was installed from. Add it to package.json",
  untitled: "My game",
  next: "\nNext:",
  preview: (game) => `  greengames ver ${game}       play it; saving a file reloads it`,
  trial: (game) => `  greengames probar ${game}    let the bot play each difficulty`,
  entry: (file) => `The game starts in ${file}.`,
  fromTemplate: (template) => `, from the template ${template}`,
  created: (files, folder, origin) => `${count(files, "file")} in ${folder}${origin}`,
  kept: (files) => `These already existed, and are unchanged: ${files}`,
};
