// Puts esbuild's errors into Spanish.

import { isBuiltin } from "node:module";
import type { Message } from "esbuild";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import type { Problem } from "../files/problems.ts";
import { NAMESPACE } from "./source-plugin.ts";
import { explain } from "./words.ts";

const SYNTAX = "error de sintaxis";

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

function unresolved(name: string): Explicacion {
  if (name.startsWith(".")) return explain("import-sin-archivo", { nombre: name });
  if (isBuiltin(name)) return explain("import-de-node", { nombre: name });
  return explain("import-sin-paquete", { nombre: name });
}

function translate({ text, pluginName }: Message): Explicacion {
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  if (missing !== undefined) return unresolved(missing);
  if (pluginName) return explain("import-rechazado", { detalle: text });
  const english = text.replaceAll(`"${NAMESPACE}:`, '"');
  const rule = TRANSLATIONS.find(([pattern]) => pattern.test(english));
  const mensaje = rule
    ? [rule, ...WORDS].reduce((result, [from, to]) => result.replace(from, to), english)
    : `${SYNTAX}: ${english}`;
  return { mensaje, motivo: "codigo-no-compila", valores: { detalle: english } };
}

export function toProblem(message: Message, entry: string): Problem {
  const { location } = message;
  const why = translate(message);
  if (!location?.file.startsWith(`${NAMESPACE}:`)) return { archivo: entry, ...why };
  // esbuild counts columns in bytes, from 0.
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const archivo = location.file.slice(NAMESPACE.length + 1);
  return { archivo, linea: location.line, columna: before.length + 1, ...why };
}
