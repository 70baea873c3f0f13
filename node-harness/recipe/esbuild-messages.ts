// From esbuild's errors to problems in a game's files.

import { isBuiltin } from "node:module";
import path from "node:path";
import type { Message } from "esbuild";
import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { displayPath } from "../files/paths.ts";
import type { Problem } from "../files/problems.ts";
import { NAMESPACE } from "./source-plugin.ts";

function unresolved(name: string): Explicacion {
  if (name.startsWith(".")) return explain("import-sin-archivo", { nombre: name });
  if (isBuiltin(name)) return explain("import-de-node", { nombre: name });
  return explain("import-sin-paquete", { nombre: name });
}

function reasonOf({ text, pluginName }: Message): Explicacion {
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  if (missing !== undefined) return unresolved(missing);
  if (pluginName) return explain("import-rechazado", { detalle: text });
  return explain("codigo-no-compila", { detalle: text.replaceAll(`"${NAMESPACE}:`, '"') });
}

export function toProblem(message: Message, folder: string, entry: string): Problem {
  const { location } = message;
  if (!location?.file.startsWith(`${NAMESPACE}:`)) {
    // With no import to point at, a refusal of the entry itself would name it twice.
    const text = message.text.replace(`${displayPath(path.join(folder, entry))}: `, "");
    return { archivo: entry, ...reasonOf({ ...message, text }) };
  }
  // esbuild counts columns in bytes, from 0.
  const before = Buffer.from(location.lineText).subarray(0, location.column).toString();
  const archivo = location.file.slice(NAMESPACE.length + 1);
  return { archivo, linea: location.line, columna: before.length + 1, ...reasonOf(message) };
}
