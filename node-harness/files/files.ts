// Reading files as people save them, and writing them so that nothing is ever half written.

import { accessSync, constants, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import writeFileAtomic from "write-file-atomic";
import { InputError, messageOf } from "../errors/errors.ts";
import { displayPath } from "./paths.ts";

export const MIB = 1024 * 1024;

const CAUSES: Record<string, string> = {
  ENOENT: "no existe",
  EISDIR: "es una carpeta, no un archivo",
  ENOTDIR: "una parte de la ruta no es una carpeta",
  EEXIST: "una parte de la ruta no es una carpeta",
  EACCES: "no hay permiso",
  EPERM: "no hay permiso",
  EROFS: "el disco es de solo lectura",
  ENOSPC: "no queda espacio en el disco",
};

function causeOf(error: unknown): string {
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
    throw new InputError(`no se puede leer ${displayPath(file)}: ${causeOf(error)}`);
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

/** Replaces the file in one step, and creates its folder if need be. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    const data = typeof content === "string" ? content : Buffer.from(content);
    // A rename would replace a device or a pipe, such as /dev/stdout, instead of writing to it.
    const special = statOf(file) && !isFile(file);
    if (special) writeFileSync(file, data);
    else writeFileAtomic.sync(file, data);
  } catch (error) {
    throw new InputError(`no se puede escribir ${displayPath(file)}: ${causeOf(error)}`);
  }
}

/** Fails now, before long work, if a file could not be written after it. */
export function checkWritable(file: string): void {
  if (isFolder(file))
    throw new InputError(`no se puede escribir ${displayPath(file)}: ${CAUSES.EISDIR}`);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    accessSync(statOf(file) ? file : path.dirname(file), constants.W_OK);
  } catch (error) {
    throw new InputError(`no se puede escribir ${displayPath(file)}: ${causeOf(error)}`);
  }
}
