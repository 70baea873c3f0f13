// Compiling a game's code, and the tags of its atlases.

import { CASE_MATTERS } from "./files.ts";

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

const SYNTAX = "error de sintaxis";

/** esbuild gives its errors as English sentences, with no values. */
const TRANSLATIONS: [english: RegExp, spanish: string][] = [
  [/^Expected (.*) but found (.*)/, `${SYNTAX}: se esperaba $1 y hay $2`],
  [/^Unexpected end of file.*/, `${SYNTAX}: el archivo acaba antes de tiempo. Falta cerrar algo`],
  [/^Unexpected (.*)/, `${SYNTAX}: no se esperaba $1`],
  [/^Syntax error (.*)/, `${SYNTAX}: no se esperaba $1`],
  [/^Unterminated string literal/, `${SYNTAX}: falta cerrar las comillas`],
  [/^Unterminated regular expression/, `${SYNTAX}: falta cerrar la expresion regular`],
  [/^Expected "\*\/" to terminate.*/, `${SYNTAX}: falta cerrar el comentario`],
  [/^Invalid assignment target/, `${SYNTAX}: a esto no se le puede asignar un valor`],
  [/^The symbol (.*) has already been declared/, "$1 ya estaba declarado"],
  [/^The constant (.*) must be initialized/, "la constante $1 necesita un valor"],
  [/^Cannot assign to import (.*)/, "no se puede asignar a $1, porque es importado"],
  [/^Cannot assign to (.*) because it is a constant/, "no se puede asignar a $1, porque es const"],
  [/^No matching export in (.*) for import (.*)/, "$1 no exporta $2"],
  [/^"await" can only be used inside.*/, 'solo se puede usar "await" en una funcion "async"'],
  [/^JSON does not support trailing commas/, "JSON no admite una coma al final"],
  [/^JSON does not support comments/, "JSON no admite comentarios"],
  [/^JSON strings must use double quotes/, "en JSON los textos van entre comillas dobles"],
];

const WORDS: [english: RegExp, spanish: string][] = [
  [/\bend of file\b/, "el final del archivo"],
  [/(?<=esperaba )identifier/, "un nombre"],
  [/(?<=esperaba )string/, "un texto"],
  [/ in JSON\b/, ""],
];

function fromEsbuild(english: string): string {
  const rule = TRANSLATIONS.find(([pattern]) => pattern.test(english));
  if (!rule) return `${SYNTAX}: ${english}`;
  return [rule, ...WORDS].reduce((text, [from, to]) => text.replace(from, to), english);
}

export const code = {
  reasons: {
    "import-sin-archivo": (v: { nombre: string }) => `no existe el archivo "${v.nombre}"`,
    "import-de-node": (v: { nombre: string }) =>
      `"${v.nombre}" es de Node, y no existe dentro de la partida`,
    "import-sin-paquete": (v: { nombre: string }) =>
      `no se encuentra el paquete "${v.nombre}". Instalalo con npm o, si es un archivo tuyo, empieza por "./"`,
    "import-rechazado": (v: { detalle: string }) => v.detalle,
    "codigo-no-compila": (v: { detalle: string }) => fromEsbuild(v.detalle),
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
  },

  fileCase: (name: string) => `el archivo se llama ${name}: importalo asi. ${CASE_MATTERS}`,
  moduleCase: (name: string) => `el modulo se llama ${name}: importalo asi. ${CASE_MATTERS}`,
  laterModule: (name: string) =>
    `${name} llego con reglas posteriores a las de este juego. Borra "reglas" de juego.json para usarlo`,
  packageCase: (name: string) => `el paquete se llama ${name}: importalo asi. ${CASE_MATTERS}`,
  address: (request: string) => `no se puede importar "${request}". Instala un paquete con npm`,
  absolutePath: (request: string) => `"${request}" es una ruta absoluta. Usa una relativa`,
};
