// Reading files as people save them.

import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { explain } from "../../runtime/host/words/command.ts";
import type { SystemFault } from "../../runtime/host/words/es/files.ts";
import { InputError, messageOf } from "../errors/errors.ts";
import { displayPath } from "./paths.ts";
import { similarFile } from "./spelling.ts";

export const MIB = 1024 * 1024;

/** Why the system refused to read or write. */
export function systemFault(error: unknown): SystemFault {
  return { sistema: (error as NodeJS.ErrnoException).code, detalle: messageOf(error) };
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
    throw new InputError(
      explain("archivo-pasa-del-limite", { archivo: displayPath(file), bytes: maxBytes }),
      "DEMASIADO_GRANDE",
    );
  }
  try {
    return readFileSync(file);
  } catch (error) {
    throw new InputError(
      explain("lectura-fallida", {
        archivo: displayPath(file),
        parecido: similarFile(file),
        ...systemFault(error),
      }),
    );
  }
}

/** UTF-8, or UTF-16 with a byte order mark. The text has no mark, and its lines end in "\n". */
export function readText(file: string, maxBytes?: number): string {
  const bytes = readBytes(file, maxBytes);
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
  const advice = explain("otra-codificacion", { archivo: displayPath(file) });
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
