import type { calls as es } from "../es/calls.ts";

export const calls: typeof es = {
  reasons: {
    "titulo-vacio": () => "--titulo cannot be empty",
    "tipos-sin-juego": (v) => `--tipos needs a game, and ${v.carpeta} has no juego.json`,
    "carpeta-sin-nombre": () => "the name of the folder is missing",
    "actualizar-con-juegos": () =>
      "--actualizar renews the whole catalogue. For your own game, use probar --actualizar",
    "salida-vacia": () => "--salida must name a folder",
  },

  fromCommander: (english) => english.replace(/\n\((Did you mean .*)\)/, ". $1"),
  noCommand: "the command is missing",
  integer: (least, most) => `It must be an integer from ${least} to ${most}`,
  oneOf: (names) => `It must be one of: ${names}`,
  refereeAddress: "It must be a whole address, such as https://referee.example.org",
  siteAddress: "It must be a whole address, such as https://example.org/my-game/",
  number: "It must be a number, such as 8 or 0.3",
  size: "It must be like 30x30x30, or 120x18 for a 2D level",
  section: "It must be like densidad=10,separacion=5",
  picture: "The picture is an .svg file",
  percentage: (most) => `It must be a number from 0 to ${most}`,
  notEmpty: "It cannot be empty",
  shard: "It must be i/n, with i from 1 to n; for example, 2/4",
};
