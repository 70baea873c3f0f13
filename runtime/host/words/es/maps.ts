// The errors and warnings that any editor's map may get.

import { didYouMean } from "./common.ts";
import { CASE_MATTERS, similarText } from "./files.ts";

const FILE_KINDS = { tileset: "el tileset", plantilla: "la plantilla", nivel: "el nivel" };

export type FileKind = keyof typeof FILE_KINDS;

/** A file that a map names as `fuente`. */
export type Named = { clase: FileKind; fuente: string; ruta: string };

const named = (v: Named) => `${FILE_KINDS[v.clase]} "${v.fuente}"`;

/** A part of a map. With none of these, the map itself. */
export type Part = { capa?: string; objeto?: number; tileset?: string; loseta?: number };

function partText({ capa, objeto, tileset, loseta }: Part): string {
  if (objeto !== undefined) return `el objeto ${objeto}`;
  if (capa !== undefined) return `la capa "${capa}"`;
  if (loseta !== undefined) return `la loseta ${loseta} del tileset "${tileset}"`;
  return tileset === undefined ? "el mapa" : `el tileset "${tileset}"`;
}

const SHAPE_FAULTS = {
  punto: "es un punto o un texto, o no tiene area",
  cruzada: "tiene lados que se cruzan o se tocan",
  sobra: "pasa del limite de formas de una loseta",
};

export type ShapeFault = keyof typeof SHAPE_FAULTS;

export type Image = Part & { imagen: string };

const image = (v: Image) =>
  `la imagen "${v.imagen}" ${`de ${partText(v)}`.replace(/^de el/, "del")}`;

/** What a map has and a game does not apply: a key as it is written, or else one of these. */
const UNAPPLIED = {
  mezcla: (value: string) => `la mezcla "${value}"`,
  tinte: (value: string) => `el tinte "${value}", que no es un color`,
  estilo: (value: string) => `el estilo de texto "${value}"`,
  volteo: () => "el volteo diagonal",
  posicion: () => "su posicion en celdas, x e y",
};
export type Unapplied = { que?: keyof typeof UNAPPLIED; clave?: string };
const unapplied = ({ que, clave = "" }: Unapplied) => (que ? UNAPPLIED[que](clave) : clave);

export const maps = {
  reasons: {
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
    "sin-aplicar": (v: Part & Unapplied) => `en ${partText(v)} no se aplica ${unapplied(v)}`,
    "mezcla-de-aseprite": (v: { imagen: string; capa: string }) =>
      `en ${v.imagen} no se aplica el modo de mezcla de la capa "${v.capa}". Unela con la de abajo`,
    "mas-avisos": () => "hay mas avisos, que no se muestran",
    "imagen-fuera-de-recursos": (v: Image & { carpeta: string; sugerencia?: string }) =>
      `${image(v)} no esta en ${v.carpeta}/${didYouMean(v.sugerencia)}`,
    "imagen-de-otro-formato": (v: Image & { extensiones: string[] }) =>
      `${image(v)} no se puede mostrar. Guardala como ${v.extensiones.join(" ")}, y eligela en el editor`,
    "imagen-de-mapa-danada": (v: Image) => `${image(v)} esta vacia o danada`,
    "forma-sin-aplicar": (v: Part & { causa: ShapeFault }) =>
      `en ${partText(v)} no choca una forma que ${SHAPE_FAULTS[v.causa]}`,
    "forma-con-datos": (v: { tileset: string }) =>
      `las formas de colision del tileset "${v.tileset}" chocan, pero su clase y sus propiedades no llegan al script. Ponlas en la loseta`,
    "forma-simplificada": (v: Part & { limite: number }) =>
      `en ${partText(v)}, una forma se reduce a ${v.limite} puntos`,
    "capa-con-paralaje-no-choca": (v: { capa: string }) =>
      `la capa "${v.capa}" tiene paralaje, y sus losetas no chocan. Dale la propiedad solida, true o false`,
    "mapa-no-cabe": (v: { mib: number }) =>
      `lo que da al importarlo pasa del limite de ${v.mib} MiB`,
    "mapa-de-reglas-posteriores": () =>
      'usa algo que las reglas 1 no leen. Quita "reglas" de juego.json',
  },
};
