// The errors and warnings of Tiled's and LDtk's own files.

export const editors = {
  reasons: {
    "xml-invalido": (v: { linea: number; columna: number; detalle: string }) =>
      `no es XML valido en la linea ${v.linea}, columna ${v.columna}: ${v.detalle}`,
    "xml-anidado": (v: { limite: number }) => `su XML pasa de ${v.limite} niveles`,
    "xml-de-otra-cosa": (v: { raiz: string; esperada: string }) =>
      `su XML es de un <${v.raiz}>, y aqui hace falta un <${v.esperada}> de Tiled`,
    "codificacion-no-admitida": (v: { capa: string; codificacion: string }) =>
      `la capa "${v.capa}" usa la codificacion "${v.codificacion}". Las de Tiled son csv y base64`,
    "compresion-no-admitida": (v: { capa: string; compresion: string }) =>
      `la capa "${v.capa}" usa compresion ${v.compresion}. Las de Tiled son zlib, gzip y zstd`,
    "capa-danada": (v: { compresion: string; capa: string; detalle: string }) =>
      `los datos ${v.compresion} de la capa "${v.capa}" estan danados: ${v.detalle}`,
    "mapa-no-ortogonal": (v: { orientacion: string }) =>
      `su orientacion es ${v.orientacion}, y solo se leen mapas ortogonales`,
    "mapa-extenso": (v: { limite: number }) => `mide mas de ${v.limite} celdas de lado a lado`,
    "imagen-incrustada": () =>
      "lleva una imagen incrustada. Guardala como un archivo en recursos/, y eligela en Tiled",
    "tileset-de-tiled": (v: { fuente: string }) =>
      `el tileset "${v.fuente}" es del propio Tiled, y sus losetas no se dibujan`,
    "faltan-tipos-de-objeto": (v: { fuente: string; proyecto: string }) =>
      `falta "${v.fuente}", donde ${v.proyecto} tiene sus tipos de objeto, y no se aplican sus valores`,
    "clase-circular": (v: { clase: string }) => `la clase "${v.clase}" se contiene a si misma`,
    "ldtk-antiguo": (v: { version: string }) =>
      `es de LDtk ${v.version}. Abrelo y guardalo con LDtk 0.8 o posterior`,
    "nivel-sin-capas": (v: { nivel: string }) =>
      `el nivel "${v.nivel}" no trae sus capas, ni dice en que archivo estan`,
    "nivel-repetido": (v: { ruta: string }) => `dos de sus niveles estan en ${v.ruta}`,
    "iconos-de-ldtk": (v: { tileset: string }) =>
      `el tileset "${v.tileset}" no tiene un archivo de imagen, como los iconos del propio LDtk, y lo que lo usa no se dibuja`,
    "definicion-ausente": (v: { nombre: string; uid: number }) =>
      `"${v.nombre}" usa la definicion ${v.uid}, que no esta en el proyecto`,
    "referencia-rota": (v: { campo: string; iid: string }) =>
      `el campo "${v.campo}" apunta a la entidad ${v.iid}, que ya no existe, y vale null`,
    "fondo-sin-recortar": (v: { nivel: string }) =>
      `el fondo del nivel "${v.nivel}" se repite en copias enteras, que se salen de el`,
    "bordes-desiguales": (v: { entidad: string }) =>
      `los nueve trozos de la entidad "${v.entidad}" tienen bordes distintos, y se usa el mayor en los cuatro lados`,
  },

  notZstandard: "no es Zstandard, o pasa del tamano de la capa",
};
