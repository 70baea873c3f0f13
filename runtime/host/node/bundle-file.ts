// A bundle as `exportar` wrote it. Nothing here needs the sources or the bundler.

import { readFile, stat } from "node:fs/promises";
import type { Paquete } from "../contract/types.ts";
import { Rechazo } from "../library/refusal.ts";
import { decode, MAX_BYTES } from "./text.ts";

const HINT = "Da uno de los que escribe exportar, en juegos/<nombre>/<identidad>.json";

async function readBundleText(file: string | URL): Promise<string> {
  const unreadable = (cause: string) =>
    new Rechazo("PAQUETE_ILEGIBLE", `no se puede leer el paquete ${file}: ${cause}`);
  const refuse = ({ code, message }: NodeJS.ErrnoException): never => {
    throw unreadable(code === "ENOENT" ? `no existe. ${HINT}` : message);
  };
  const about = await stat(file).catch(refuse);
  if (about.isDirectory()) throw unreadable("es una carpeta. Usa empaquetar(carpeta)");
  if (about.size > MAX_BYTES) {
    throw new Rechazo("DEMASIADO_GRANDE", `el paquete ${file} pasa del limite de 16 MiB`);
  }
  return decode(await readFile(file).catch(refuse));
}

/** Reads a bundle file. The core judges its contents when it is opened. Throws `Rechazo`. */
export async function leerPaquete(archivo: string | URL): Promise<Paquete> {
  const text = await readBundleText(archivo);
  let value: Partial<Paquete> | null;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Rechazo("PAQUETE_ILEGIBLE", `${archivo} no es JSON, o esta cortado. ${HINT}`);
  }
  if (value?.tipo !== "paquete") {
    throw new Rechazo("PAQUETE_ILEGIBLE", `${archivo} no es el paquete de un juego. ${HINT}`);
  }
  return value as Paquete;
}

/** @internal The JSON text of a bundle that is given as a value, as text, as bytes or as a file. */
export async function bundleText(bundle: Paquete | string | Uint8Array | URL): Promise<string> {
  if (bundle instanceof Uint8Array) return decode(bundle);
  if (bundle instanceof URL) return readBundleText(bundle);
  if (typeof bundle !== "string") return JSON.stringify(bundle ?? null);
  return /^\s*\{/.test(bundle) ? decode(bundle) : readBundleText(bundle);
}
