// The words of this folder's errors and warnings, by `motivo`.

import { explainer } from "../../../runtime/host/contract/wording.ts";
import { didYouMean } from "../../errors/suggest.ts";
import { type Part, partText } from "../model/words.ts";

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
