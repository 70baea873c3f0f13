// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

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
