// The words of this folder's errors and warnings, by `motivo`.

import { explainer } from "../../../runtime/host/contract/wording.ts";
import { didYouMean } from "../../errors/suggest.ts";
import { type Part, partText } from "../model/words.ts";

const NEWER_RULES = 'Con "reglas": 2 en juego.json';

/** What the first rules leave out of a map that they do load. */
const MISREAD = {
  paralaje: "el origen del paralaje, que miden desde la esquina de abajo a la izquierda",
  recorte: "la parte de la imagen que usa una loseta",
  transparente: "el color transparente",
  desplazamiento: "el desplazamiento de las losetas",
  proporcion: "la proporcion de las losetas al estirarlas",
  orden: "el orden de dibujo de arriba abajo",
  opacidad: "la opacidad",
  mezcla: "el modo de mezcla",
  tinte: "el tinte",
  plataformas: "las losetas de un solo sentido, que hacen solidas",
  colisiones: "las formas del editor de colisiones",
  animacion: "la animacion de su loseta",
  tamano: "el tamano de su loseta",
  clases: "los valores por defecto de las clases del proyecto de Tiled",
};
export type Misreading = keyof typeof MISREAD;

const SHAPE_FAULTS = {
  punto: "es un punto o un texto, o no tiene area",
  cruzada: "tiene lados que se cruzan o se tocan",
  sobra: "pasa del limite de formas de una loseta",
};
export type ShapeFault = keyof typeof SHAPE_FAULTS;

type Image = Part & { imagen: string };
const image = (v: Image) =>
  `la imagen "${v.imagen}" ${`de ${partText(v)}`.replace(/^de el/, "del")}`;

export const explain = explainer({
  "capa-con-coleccion": (v: { capa: string; tileset: string }) =>
    `la capa "${v.capa}" usa el tileset "${v.tileset}", que es una coleccion de imagenes. ${NEWER_RULES} se admite`,
  "capa-con-otras-losetas": (v: { capa: string; tileset: string }) =>
    `la capa "${v.capa}" usa el tileset "${v.tileset}", cuyas losetas no miden lo que las celdas. ${NEWER_RULES} se admite`,
  "paralaje-desigual": (v: { capa: string }) =>
    `la capa "${v.capa}" tiene un paralaje distinto en cada eje. ${NEWER_RULES} se admite`,
  "loseta-animada": (v: { capa: string; columna: number; fila: number }) =>
    `la capa "${v.capa}" tiene una loseta animada (columna ${v.columna}, fila ${v.fila}). ${NEWER_RULES} se admite`,
  "celdas-no-cuadradas": (v: { ancho: number; alto: number }) =>
    `sus celdas miden ${v.ancho}x${v.alto}, y no son cuadradas. ${NEWER_RULES} se admite`,
  "capa-de-imagen": (v: { capa: string }) =>
    `"${v.capa}" es una capa de imagen. ${NEWER_RULES} se admite`,
  "mapa-infinito": () => `es un mapa infinito. ${NEWER_RULES} se admite`,
  "ldtk-con-reglas-1": () => `es un proyecto de LDtk. ${NEWER_RULES} se admite`,
  "hoja-sin-declarar": (v: { tileset: string; imagen: string; declaracion: string }) =>
    `el tileset "${v.tileset}" necesita esto en "imagenes", en juego.json: "${v.imagen}": ${v.declaracion}. ${NEWER_RULES} no hace falta`,
  "mal-leido-con-reglas-1": (v: Part & { que: Misreading }) =>
    `en ${partText(v)}, las reglas 1 ignoran ${MISREAD[v.que]}. ${NEWER_RULES} se aplica`,
  "mapa-como-json": () =>
    `es un mapa, y las reglas 1 lo importan como un JSON cualquiera. ${NEWER_RULES} se lee como mapa`,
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
  "mapa-no-cabe": (v: { mib: number }) => `lo que da al importarlo pasa del limite de ${v.mib} MiB`,
});
