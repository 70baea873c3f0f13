// Reading and writing files.

/** `sistema` is the system's code, such as `ENOENT`. */
export type SystemFault = { sistema?: string; detalle: string };

const CAUSES: Record<string, string> = {
  ENOENT: "no existe",
  EISDIR: "es una carpeta, no un archivo",
  ENOTDIR: "una parte de la ruta no es una carpeta",
  EEXIST: "una parte de la ruta no es una carpeta",
  EACCES: "no hay permiso",
  EPERM: "no hay permiso",
  EROFS: "el disco es de solo lectura",
  EDQUOT: "se agoto tu cuota de disco",
  EFBIG: "el archivo pasa del tamano que permite el sistema",
  ENOSPC: "no queda espacio en el disco",
};

export const systemText = ({ sistema = "", detalle }: SystemFault) => CAUSES[sistema] ?? detalle;

/** `error` is jsonc-parser's name for it, and `texto` is what stands there. */
export type SyntaxFault = { error?: string; texto: string };

const SYNTAX_ERRORS: Record<string, string> = {
  InvalidNumberFormat: "numero mal escrito",
  UnexpectedEndOfNumber: "numero mal escrito",
  PropertyNameExpected: "falta una clave entre comillas dobles, o sobra una coma",
  ValueExpected: "falta un valor, o sobra una coma",
  ColonExpected: 'faltan los dos puntos (":")',
  CommaExpected: "falta una coma",
  CloseBraceExpected: 'falta cerrar con "}"',
  CloseBracketExpected: 'falta cerrar con "]"',
  EndOfFileExpected: "sobra texto despues del valor",
  InvalidCommentToken: "JSON no admite comentarios",
  UnexpectedEndOfString: "falta cerrar las comillas",
  InvalidEscapeCharacter: 'una "\\" dentro de un texto se escribe "\\\\"',
};

function syntaxText({ error, texto }: SyntaxFault): string {
  if (error === undefined) return "caracter inesperado";
  const known = SYNTAX_ERRORS[error];
  if (known) return known;
  if (/^\s/.test(texto)) return "hay un espacio especial, de los que trae un texto copiado";
  return `no se esperaba ${texto}. Las claves y los textos van entre comillas dobles rectas (")`;
}

/** `parecido` is a file that may be meant, where the one named is missing. */
export type Missing = { archivo: string; parecido?: string };

export const similarText = ({ parecido }: { parecido?: string }) =>
  parecido === undefined ? "" : `. Hay uno de nombre parecido: ${parecido}`;

export const CASE_MATTERS = "En Linux las mayusculas cuentan";

const unwritten = (file: string, cause: string) =>
  `no se escribe ${file}: ${cause}. Elige otro nombre`;

const OUTPUTS = {
  grabacion: "una grabacion",
  perfil: "un perfil",
  extension: "la extension de VS Code",
  progreso: "un progreso guardado",
  nivel: "un nivel",
  dibujo: "el dibujo de un nivel",
  junit: "un informe JUnit",
  lcov: "un archivo lcov",
  exploracion: "un informe de exploracion",
  jugabilidad: "un informe de jugabilidad",
};
export type OutputName = keyof typeof OUTPUTS;

const BULK = { nodos: "objetos y listas", valores: "valores", elementos: "elementos" };

export const files = {
  reasons: {
    "archivo-pasa-del-limite": (v: { archivo: string; bytes: number }) =>
      `${v.archivo}: pasa del limite de ${v.bytes < 2 ** 20 ? `${v.bytes / 1024} KiB` : `${v.bytes / 2 ** 20} MiB`}`,
    "otra-codificacion": (v: { archivo: string }) =>
      `${v.archivo}: el texto no esta en UTF-8. Guardalo con esa codificacion`,
    "lectura-fallida": (v: Missing & SystemFault) =>
      `no se puede leer ${v.archivo}: ${systemText(v)}${similarText(v)}`,
    "escritura-fallida": (v: { archivo: string } & SystemFault) =>
      `no se puede escribir ${v.archivo}: ${systemText(v)}`,
    "salida-de-otra-clase": (v: { archivo: string; clase: OutputName }) =>
      unwritten(v.archivo, `ya existe, y no es ${OUTPUTS[v.clase]}`),
    "salida-es-entrada": (v: { archivo: string }) =>
      unwritten(v.archivo, "es un archivo que este comando lee"),
    "salida-repetida": (v: { archivo: string }) =>
      unwritten(v.archivo, "dos salidas van al mismo archivo"),
    "json-vacio": (v: { archivo: string }) => `${v.archivo}: el archivo esta vacio`,
    "json-anidado": (v: { archivo: string; limite: number }) =>
      `${v.archivo}: anida mas de ${v.limite} niveles`,
    "archivo-con-demasiadas-cosas": (v: {
      archivo: string;
      limite: number;
      de: keyof typeof BULK;
    }) => `${v.archivo}: pasa del limite de ${v.limite} ${BULK[v.de]}`,
    "aseprite-danado": (v: { archivo: string }) =>
      `${v.archivo}: esta danado, o no es un archivo de Aseprite`,
    "aseprite-grande": (v: { archivo: string; limite: number }) =>
      `${v.archivo}: su imagen pasa del limite de ${v.limite} pixeles. Exportala como PNG`,
    "formato-posterior": (v: { archivo: string; formato: number; ultimo: number }) =>
      `${v.archivo}: tiene formato ${v.formato} y esta version lee hasta el ${v.ultimo}. Actualiza greengames`,
    "json-invalido": (v: { archivo: string; linea: number; columna: number } & SyntaxFault) =>
      `${v.archivo}:${v.linea}:${v.columna} no es JSON valido: ${syntaxText(v)}`,
    "otras-mayusculas": (v: { archivo: string; encontrado: string }) =>
      `falta ${v.archivo}. Hay ${v.encontrado}: cambiale el nombre. ${CASE_MATTERS}`,
  },

  systemText,
  notFolder: (path: string) => `${path} no es una carpeta`,
};
