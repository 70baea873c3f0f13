// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

/** Why a tag may not play the frames that were meant. */
const DOUBTS = {
  sprite:
    "puede ser de mas de un sprite del atlas. Exporta cada uno aparte, o con --tagname-format {title}_{tag}",
  capas: "esta en varias capas, y solo anima la primera. Exporta cada capa aparte",
  inicio:
    "cuenta como si los nombres de los fotogramas empezaran en 1. Numeralos con {frame}, y exporta sin Ignore Empty",
  final: "pasa del ultimo fotograma del atlas. Exporta todos, sin Ignore Empty",
};
export type Doubt = keyof typeof DOUBTS;

export const explain = explainer({
  "import-sin-archivo": (v: { nombre: string }) => `no existe el archivo "${v.nombre}"`,
  "import-de-node": (v: { nombre: string }) =>
    `"${v.nombre}" es de Node, y no existe dentro de la partida`,
  "import-sin-paquete": (v: { nombre: string }) =>
    `no se encuentra el paquete "${v.nombre}". Instalalo con npm o, si es un archivo tuyo, empieza por "./"`,
  "import-rechazado": (v: { detalle: string }) => v.detalle,
  "codigo-hondo": () => "el codigo anida demasiado. Parte su expresion mas larga en varias",
  "fuente-ilegible": (v: { archivo: string }) =>
    `${v.archivo} no es una fuente, o esta danada, y el juego mide textos. Cambiala o quitala`,
  "atlas-sin-aplicar": (v: { clave: string }) =>
    `no se aplica "${v.clave}". Para eso estan anclaX, anclaY, esquinas y animar, en cada pieza`,
  "atlas-sin-imagen": (v: { imagen: string }) => `falta su imagen, "${v.imagen}"`,
  "etiqueta-dudosa": (v: { nombre: string; duda: Doubt }) =>
    `la etiqueta "${v.nombre}" ${DOUBTS[v.duda]}`,
  "etiqueta-fuera": (v: { nombre: string }) =>
    `la etiqueta "${v.nombre}" usa fotogramas que no estan en el atlas, y no se puede animar`,
  "etiqueta-sin-direccion": (v: { nombre: string; direccion: string }) =>
    `la etiqueta "${v.nombre}" tiene una direccion desconocida, "${v.direccion}", y no se puede animar`,
  "etiqueta-larga": (v: { nombre: string; limite: number }) =>
    `la etiqueta "${v.nombre}" pasa de ${v.limite} fotogramas con sus repeticiones, y no se puede animar`,
  "etiqueta-repetida": (v: { nombre: string }) =>
    `hay varias etiquetas "${v.nombre}", y solo se usa la primera`,
  "demasiadas-etiquetas": (v: { nombre: string; limite: number }) =>
    `los atlas del juego pasan de ${v.limite} etiquetas, y desde "${v.nombre}" no se pueden animar`,
  "import-de-otro-tipo": (v: { nombre: string; extensiones: string[] }) =>
    `no se puede importar ${v.nombre}: solo ${v.extensiones.join(" ")}. Una imagen o un sonido se usa por su nombre en recursos/`,
});
