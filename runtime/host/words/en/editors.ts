import type { editors as es } from "../es/editors.ts";

export const editors: typeof es = {
  reasons: {
    "xml-invalido": (v) =>
      `it is not valid XML at line ${v.linea}, column ${v.columna}: ${v.detalle}`,
    "xml-anidado": (v) => `its XML nests more than ${v.limite} levels deep`,
    "xml-de-otra-cosa": (v) =>
      `its XML is a <${v.raiz}>, and a Tiled <${v.esperada}> is needed here`,
    "codificacion-no-admitida": (v) =>
      `the layer "${v.capa}" uses the encoding "${v.codificacion}". Tiled's are csv and base64`,
    "compresion-no-admitida": (v) =>
      `the layer "${v.capa}" uses ${v.compresion} compression. Tiled's are zlib, gzip and zstd`,
    "capa-danada": (v) =>
      `the ${v.compresion} data of the layer "${v.capa}" is damaged: ${v.detalle}`,
    "mapa-no-ortogonal": (v) =>
      `its orientation is ${v.orientacion}, and only orthogonal maps are read`,
    "mapa-extenso": (v) => `it is more than ${v.limite} cells across`,
    "imagen-incrustada": () =>
      "it has an embedded image. Save that as a file in recursos/, and choose it in Tiled",
    "tileset-de-tiled": (v) =>
      `the tileset "${v.fuente}" is built into Tiled, and its tiles are not drawn`,
    "faltan-tipos-de-objeto": (v) =>
      `"${v.fuente}", where ${v.proyecto} keeps its object types, is missing, so their values are not applied`,
    "clase-circular": (v) => `the class "${v.clase}" contains itself`,
    "ldtk-antiguo": (v) =>
      `it is from LDtk ${v.version}. Open it and save it with LDtk 0.8 or later`,
    "nivel-sin-capas": (v) =>
      `the level "${v.nivel}" has no layers, and does not say which file holds them`,
    "nivel-repetido": (v) => `two of its levels are in ${v.ruta}`,
    "iconos-de-ldtk": (v) =>
      `the tileset "${v.tileset}" has no image file, like LDtk's own icons, so what uses it is not drawn`,
    "definicion-ausente": (v) =>
      `"${v.nombre}" uses definition ${v.uid}, which is not in the project`,
    "referencia-rota": (v) =>
      `the field "${v.campo}" points to the entity ${v.iid}, which no longer exists, so it is null`,
    "fondo-sin-recortar": (v) =>
      `the background of the level "${v.nivel}" repeats in whole copies, which stick out of it`,
    "bordes-desiguales": (v) =>
      `the nine slices of the entity "${v.entidad}" have unequal borders, and the largest is used on all four sides`,
  },

  notZstandard: "it is not Zstandard, or is larger than the layer",
};
