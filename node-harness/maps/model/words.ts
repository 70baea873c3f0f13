// The words of the errors and warnings that any editor's map may get, by `motivo`.

import { explainer } from "../../../runtime/host/contract/wording.ts";
import { CASE_MATTERS, similarText } from "../../files/words.ts";

const FILE_KINDS = { tileset: "el tileset", plantilla: "la plantilla", nivel: "el nivel" };
export type FileKind = keyof typeof FILE_KINDS;

/** A file that a map names as `fuente`. */
type Named = { clase: FileKind; fuente: string; ruta: string };
const named = (v: Named) => `${FILE_KINDS[v.clase]} "${v.fuente}"`;

/** A part of a map. With none of these, the map itself. */
export type Part = { capa?: string; objeto?: number; tileset?: string; loseta?: number };

export function partText({ capa, objeto, tileset, loseta }: Part): string {
  if (objeto !== undefined) return `el objeto ${objeto}`;
  if (capa !== undefined) return `la capa "${capa}"`;
  if (loseta !== undefined) return `la loseta ${loseta} del tileset "${tileset}"`;
  return tileset === undefined ? "el mapa" : `el tileset "${tileset}"`;
}

export const explain = explainer({
  "falta-archivo-del-mapa": (v: Named & { parecido?: string }) =>
    `falta ${named(v)}: no existe ${v.ruta}${similarText(v)}`,
  "archivo-del-mapa-con-otras-mayusculas": (v: Named) =>
    `${named(v)} se llama ${v.ruta}. ${CASE_MATTERS}`,
  "mapa-grande": (v: { limite: number }) => `sus capas pasan del limite de ${v.limite} celdas`,
  "mapa-con-demasiadas-cosas": (v: { limite: number }) =>
    `sus objetos, puntos, losetas y propiedades pasan del limite de ${v.limite}`,
  "capa-de-otro-tamano": (v: { capa: string; celdas: number; esperadas: number }) =>
    `la capa "${v.capa}" tiene ${v.celdas} celdas y el mapa, ${v.esperadas}`,
  "capa-desconocida": (v: { capa: string; tipo: string }) =>
    `la capa "${v.capa}" es de un tipo desconocido, "${v.tipo}"`,
  "loseta-sin-tileset": (v: { capa: string; columna: number; fila: number; loseta: number }) =>
    `la capa "${v.capa}" usa en columna ${v.columna}, fila ${v.fila} la loseta ${v.loseta}, que no esta en ningun tileset`,
  "objeto-sin-tileset": (v: { objeto: number }) =>
    `el objeto ${v.objeto} usa una loseta que no esta en ningun tileset`,
  "sin-aplicar": (v: Part & { clave: string }) => `en ${partText(v)} no se aplica ${v.clave}`,
  "mezcla-de-aseprite": (v: { imagen: string; capa: string }) =>
    `en ${v.imagen} no se aplica el modo de mezcla de la capa "${v.capa}". Unela con la de abajo`,
  "mas-avisos": () => "hay mas avisos, que no se muestran",
});
