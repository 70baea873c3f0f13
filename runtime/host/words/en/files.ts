import type { files as es, OutputName, SyntaxFault, SystemFault } from "../es/files.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of the path is not a folder",
  EEXIST: "a part of the path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  EDQUOT: "your disk quota is used up",
  EFBIG: "the file is larger than the system allows",
  ENOSPC: "no space is left on the disk",
};

export const systemText = ({ sistema = "", detalle }: SystemFault) => CAUSES[sistema] ?? detalle;

const SYNTAX_ERRORS: Record<string, string> = {
  InvalidNumberFormat: "a number is malformed",
  UnexpectedEndOfNumber: "a number is malformed",
  PropertyNameExpected: "a key in double quotes is missing, or there is a comma too many",
  ValueExpected: "a value is missing, or there is a comma too many",
  ColonExpected: 'a colon (":") is missing',
  CommaExpected: "a comma is missing",
  CloseBraceExpected: 'a closing "}" is missing',
  CloseBracketExpected: 'a closing "]" is missing',
  EndOfFileExpected: "there is more text after the value",
  InvalidCommentToken: "JSON allows no comments",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidEscapeCharacter: 'a "\\" inside a text is written "\\\\"',
};

function syntaxText({ error, texto }: SyntaxFault): string {
  if (error === undefined) return "there is an unexpected character";
  const known = SYNTAX_ERRORS[error];
  if (known) return known;
  if (/^\s/.test(texto)) return "there is a special space, of the kind that pasted text brings";
  return `${texto} was not expected. Keys and texts go between straight double quotes (")`;
}

export const similarText = ({ parecido }: { parecido?: string }) =>
  parecido === undefined ? "" : `. There is one with a similar name: ${parecido}`;

export const CASE_MATTERS = "On Linux, upper and lower case differ";

const unwritten = (file: string, cause: string) =>
  `${file} is not written: ${cause}. Choose another name`;

const OUTPUTS: Record<OutputName, string> = {
  grabacion: "a recording",
  perfil: "a profile",
  extension: "the VS Code extension",
  progreso: "saved progress",
  nivel: "a level",
  dibujo: "the picture of a level",
  junit: "a JUnit report",
  lcov: "an lcov file",
  exploracion: "an exploration report",
  jugabilidad: "a playability report",
};

const BULK = { nodos: "objects and lists", valores: "values", elementos: "elements" };

export const files: typeof es = {
  reasons: {
    "archivo-pasa-del-limite": (v) =>
      `${v.archivo}: it is over the limit of ${v.bytes < 2 ** 20 ? `${v.bytes / 1024} KiB` : `${v.bytes / 2 ** 20} MiB`}`,
    "otra-codificacion": (v) => `${v.archivo}: the text is not in UTF-8. Save it in that encoding`,
    "lectura-fallida": (v) => `cannot read ${v.archivo}: ${systemText(v)}${similarText(v)}`,
    "escritura-fallida": (v) => `cannot write ${v.archivo}: ${systemText(v)}`,
    "salida-de-otra-clase": (v) =>
      unwritten(v.archivo, `it already exists, and is not ${OUTPUTS[v.clase]}`),
    "salida-es-entrada": (v) => unwritten(v.archivo, "this command reads that file"),
    "salida-repetida": (v) => unwritten(v.archivo, "two outputs go to the same file"),
    "json-vacio": (v) => `${v.archivo}: the file is empty`,
    "json-anidado": (v) => `${v.archivo}: it nests more than ${v.limite} levels deep`,
    "archivo-con-demasiadas-cosas": (v) =>
      `${v.archivo}: it is over the limit of ${v.limite} ${BULK[v.de]}`,
    "aseprite-danado": (v) => `${v.archivo}: it is damaged, or is not an Aseprite file`,
    "aseprite-grande": (v) =>
      `${v.archivo}: its image is over the limit of ${v.limite} pixels. Export it as a PNG`,
    "formato-posterior": (v) =>
      `${v.archivo}: it is in format ${v.formato}, and this version reads up to ${v.ultimo}. Update greengames`,
    "json-invalido": (v) =>
      `${v.archivo}:${v.linea}:${v.columna} is not valid JSON: ${syntaxText(v)}`,
    "otras-mayusculas": (v) =>
      `${v.archivo} is missing. There is ${v.encontrado}: rename it. ${CASE_MATTERS}`,
  },

  systemText,
  notFolder: (path) => `${path} is not a folder`,
};
