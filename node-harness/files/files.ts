// Reading files as people save them.

import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError, messageOf } from "../errors/errors.ts";
import { displayPath } from "./paths.ts";
import { nearMatch } from "./spelling.ts";

export const MIB = 1024 * 1024;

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

/** Why the system refused to read or write. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

function statOf(file: string) {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

export const isFile = (file: string): boolean => statOf(file)?.isFile() ?? false;
export const isFolder = (file: string): boolean => statOf(file)?.isDirectory() ?? false;

export function readBytes(file: string, maxBytes = 64 * MIB): Buffer {
  if ((statOf(file)?.size ?? 0) > maxBytes) {
    const limit = maxBytes < MIB ? `${maxBytes / 1024} KiB` : `${maxBytes / MIB} MiB`;
    throw new InputError(`${displayPath(file)}: pasa del limite de ${limit}`, "DEMASIADO_GRANDE");
  }
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(
      `no se puede leer ${displayPath(file)}: ${causeOf(error)}${nearMatch(file)}`,
    );
  }
}

/** UTF-8, or UTF-16 with a byte order mark. The text has no mark, and its lines end in "\n". */
export function readText(file: string, maxBytes?: number): string {
  const bytes = readBytes(file, maxBytes);
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
  const advice = `${displayPath(file)}: el texto no esta en UTF-8. Guardalo con esa codificacion`;
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    throw new InputError(advice);
  }
  // UTF-16 with no mark is valid UTF-8, with a zero beside each letter.
  if (text.slice(0, 2).includes("\0")) throw new InputError(advice);
  return text.replace(/\r\n?/g, "\n");
}
