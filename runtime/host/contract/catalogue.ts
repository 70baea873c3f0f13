// `catalogo.json`: what a site, exported or previewed, tells its pages about its games.

import type { Manifiesto } from "./types.ts";

export interface JuegoDelCatalogo
  extends Pick<
    Manifiesto,
    | "id"
    | "idAnterior"
    | "titulo"
    | "descripcion"
    | "puntero"
    | "traducciones"
    | "idioma"
    | "resolucion"
    | "controles"
    | "jugadores"
    | "pixelado"
  > {
  nombre: string;
  identidad: string;
  /** Address of the bundle, from the site's root. Its art is in `recursos/` beside it. */
  paquete: string;
  /** Hash of the bundle's bytes, which a new title or bot changes though the identity stays. */
  revision: string;
  /** Address of the cover, from the site's root. */
  portada?: string;
  bot: boolean;
}

/** A bundle that is kept for its recordings. Its game may have left the site. */
export type VersionAnterior = Pick<
  JuegoDelCatalogo,
  "nombre" | "identidad" | "paquete" | "revision"
>;

/** The level workshop plays its levels in this game. */
export const WORKSHOP_GAME = "gravedad-cero";

export function hasWorkshop({ juegos, competicion }: Catalogo): boolean {
  return !competicion && juegos.some(({ nombre }) => nombre === WORKSHOP_GAME);
}

export interface Catalogo {
  formato: 1;
  tipo: "catalogo";
  /** No bot, no rewinding and no choice of seed. */
  competicion: boolean;
  juegos: JuegoDelCatalogo[];
  /** Left out if there are none. */
  anteriores?: VersionAnterior[];
  /** Where its games are played online, from the site's root. It ends in a slash. */
  arbitro?: string;
  /** Only `greengames ver` sets it. `rotos` are the games that do not build, with the reason. */
  previa?: {
    rotos: { nombre: string; mensaje: string }[];
    /** Whether it was asked for one game, whose page then has the author's tools. */
    herramientas?: boolean;
  };
}
