import type { code as es } from "../es/code.ts";
import { CASE_MATTERS } from "./files.ts";

const DOUBTS = {
  sprite:
    "may belong to more than one sprite of the atlas. Export each on its own, or with --tagname-format {title}_{tag}",
  capas: "is on several layers, and only the first is animated. Export each layer on its own",
  inicio:
    "counts as if the names of the frames began at 1. Number them with {frame}, and export without Ignore Empty",
  final: "goes past the last frame of the atlas. Export them all, without Ignore Empty",
};

export const code: typeof es = {
  reasons: {
    "import-sin-archivo": (v) => `the file "${v.nombre}" does not exist`,
    "import-de-node": (v) => `"${v.nombre}" belongs to Node, and does not exist inside a match`,
    "import-sin-paquete": (v) =>
      `the package "${v.nombre}" was not found. Install it with npm or, if it is a file of yours, start with "./"`,
    "import-rechazado": (v) => v.detalle,
    "codigo-hondo": () => "the code nests too deeply. Split its longest expression into several",
    "fuente-ilegible": (v) =>
      `${v.archivo} is not a font, or is damaged, and the game measures texts. Replace it or remove it`,
    "atlas-sin-aplicar": (v) =>
      `"${v.clave}" is not applied. Each piece has anclaX, anclaY, esquinas and animar for that`,
    "atlas-sin-imagen": (v) => `its image, "${v.imagen}", is missing`,
    "etiqueta-dudosa": (v) => `the tag "${v.nombre}" ${DOUBTS[v.duda]}`,
    "etiqueta-fuera": (v) =>
      `the tag "${v.nombre}" uses frames that are not in the atlas, and cannot be animated`,
    "etiqueta-sin-direccion": (v) =>
      `the tag "${v.nombre}" has an unknown direction, "${v.direccion}", and cannot be animated`,
    "etiqueta-larga": (v) =>
      `the tag "${v.nombre}" is over ${v.limite} frames with its repeats, and cannot be animated`,
    "etiqueta-repetida": (v) =>
      `there are several tags named "${v.nombre}", and only the first is used`,
    "demasiadas-etiquetas": (v) =>
      `the game's atlases have more than ${v.limite} tags, and those from "${v.nombre}" on cannot be animated`,
    "import-de-otro-tipo": (v) =>
      `${v.nombre} cannot be imported: only ${v.extensiones.join(" ")} can. An image or a sound is used by its name in recursos/`,
    "codigo-no-compila": (v) => v.detalle,
  },

  fileCase: (name) => `the file is named ${name}: import it that way. ${CASE_MATTERS}`,
  moduleCase: (name) => `the module is named ${name}: import it that way. ${CASE_MATTERS}`,
  laterModule: (name) =>
    `${name} came with later rules than this game's. Delete "reglas" from juego.json to use it`,
  packageCase: (name) => `the package is named ${name}: import it that way. ${CASE_MATTERS}`,
  address: (request) => `"${request}" cannot be imported. Install a package with npm`,
  absolutePath: (request) => `"${request}" is an absolute path. Use a relative one`,
};
