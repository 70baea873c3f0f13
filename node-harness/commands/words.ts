// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "titulo-vacio": () => "--titulo no puede estar vacio",
  "tipos-sin-juego": (v: { carpeta: string }) =>
    `--tipos necesita un juego, y ${v.carpeta} no tiene juego.json`,
  "carpeta-sin-nombre": () => "falta el nombre de la carpeta",
  "actualizar-con-juegos": () =>
    "--actualizar renueva el catalogo entero. Para tu juego, usa probar --actualizar",
  "salida-vacia": () => "--salida debe nombrar una carpeta",
});
