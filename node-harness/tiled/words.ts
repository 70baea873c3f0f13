// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";
import { didYouMean } from "../errors/suggest.ts";
import { CASE_MATTERS, similarText } from "../files/words.ts";

/** A file that a map names as `fuente`. */
type Named = { clase: "tileset" | "plantilla"; fuente: string; ruta: string };

const named = (v: Named) => `${v.clase === "tileset" ? "el" : "la"} ${v.clase} "${v.fuente}"`;

export const explain = explainer({
  "compresion-no-admitida": (v: { capa: string; compresion: string }) =>
    `la capa "${v.capa}" usa compresion ${v.compresion}. En las propiedades del mapa, elige CSV, o Base64 sin comprimir, con zlib o con gzip`,
  "capa-danada": (v: { compresion: string; capa: string; detalle: string }) =>
    `los datos ${v.compresion} de la capa "${v.capa}" estan danados: ${v.detalle}`,
  "capa-de-otro-tamano": (v: { capa: string; celdas: number; esperadas: number }) =>
    `la capa "${v.capa}" tiene ${v.celdas} celdas y el mapa, ${v.esperadas}`,
  "loseta-sin-tileset": (v: { capa: string; columna: number; fila: number; loseta: number }) =>
    `la capa "${v.capa}" usa en columna ${v.columna}, fila ${v.fila} la loseta ${v.loseta}, que no esta en ningun tileset`,
  "capa-con-coleccion": (v: { capa: string; tileset: string }) =>
    `la capa "${v.capa}" usa el tileset "${v.tileset}", que es una coleccion de imagenes. Solo sirve para objetos`,
  "capa-con-otras-losetas": (v: { capa: string; tileset: string }) =>
    `la capa "${v.capa}" usa el tileset "${v.tileset}", cuyas losetas no miden lo que las celdas. Solo sirve para objetos`,
  "paralaje-desigual": (v: { capa: string }) =>
    `la capa "${v.capa}" tiene un paralaje distinto en cada eje. Igualalos`,
  "loseta-animada": (v: { capa: string; columna: number; fila: number }) =>
    `la capa "${v.capa}" tiene una loseta animada (columna ${v.columna}, fila ${v.fila}). Usa un objeto`,
  "celdas-no-cuadradas": (v: { ancho: number; alto: number }) =>
    `sus celdas miden ${v.ancho}x${v.alto} y deben ser cuadradas`,
  "capa-de-imagen": (v: { capa: string }) =>
    `"${v.capa}" es una capa de imagen. Usa un objeto con loseta, o mundo.crear({ imagen })`,
  "imagen-fuera-de-recursos": (v: {
    imagen: string;
    tileset: string;
    carpeta: string;
    sugerencia?: string;
  }) =>
    `la imagen "${v.imagen}" del tileset "${v.tileset}" no esta en ${v.carpeta}/${didYouMean(v.sugerencia)}`,
  "hoja-sin-declarar": (v: { tileset: string; imagen: string; declaracion: string }) =>
    `el tileset "${v.tileset}" necesita esto en "imagenes", en juego.json: "${v.imagen}": ${v.declaracion}`,
  "mapa-en-xml": () => "esta en XML. En Tiled, guardalo como JSON (.tmj, .tsj o .tj)",
  "falta-archivo-del-mapa": (v: Named & { parecido?: string }) =>
    `falta ${named(v)}: no existe ${v.ruta}${similarText(v)}`,
  "archivo-del-mapa-con-otras-mayusculas": (v: Named) =>
    `${named(v)} se llama ${v.ruta}. ${CASE_MATTERS}`,
  "tileset-de-plantilla-ausente": (v: { tileset: string }) =>
    `el mapa no incluye el tileset "${v.tileset}" de esta plantilla`,
  "objeto-sin-tileset": (v: { objeto: number }) =>
    `el objeto ${v.objeto} usa una loseta que no esta en ningun tileset`,
  "mapa-grande": (v: { limite: number }) => `sus capas pasan del limite de ${v.limite} celdas`,
  "capa-desconocida": (v: { capa: string; tipo: string }) =>
    `la capa "${v.capa}" es de un tipo desconocido, "${v.tipo}"`,
  "mapa-no-ortogonal": (v: { orientacion: string }) =>
    `su orientacion es ${v.orientacion}, y solo se leen mapas ortogonales`,
  "mapa-infinito": () => 'es un mapa infinito. En las propiedades del mapa, desmarca "Infinito"',
});
