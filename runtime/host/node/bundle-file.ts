// A bundle as `exportar` wrote it. Nothing here needs the sources or the bundler.

import { readFile, stat } from "node:fs/promises";
import { limit, limitInMib } from "../contract/limits.ts";
import { outlineOf } from "../contract/outline.ts";
import type { Explicacion, Paquete } from "../contract/types.ts";
import { Rechazo } from "../library/refusal.ts";
import { explain } from "../words/library.ts";
import { bytesOf, decode } from "./text.ts";
import type { Bytes } from "./verification.ts";

const unreadable = (why: Explicacion) => new Rechazo("PAQUETE_ILEGIBLE", why);

async function readBundleText(file: string | URL): Promise<string> {
  const archivo = String(file);
  const refuse = ({ code, message }: NodeJS.ErrnoException): never => {
    throw unreadable(
      code === "ENOENT"
        ? explain("paquete-ausente", { archivo })
        : explain("paquete-inaccesible", { archivo, detalle: message }),
    );
  };
  const about = await stat(file).catch(refuse);
  if (about.isDirectory()) throw unreadable(explain("paquete-es-carpeta", { archivo }));
  if (about.size > limit("bundle_bytes")) {
    const why = explain("archivo-de-paquete-grande", { archivo, mib: limitInMib("bundle_bytes") });
    throw new Rechazo("DEMASIADO_GRANDE", why);
  }
  return decode(await readFile(file).catch(refuse));
}

/** Reads a bundle file. The core judges its contents when it is opened. Throws `Rechazo`. */
export async function leerPaquete(archivo: string | URL): Promise<Paquete> {
  const text = await readBundleText(archivo);
  const { keys, isWhole } = outlineOf(text);
  const file = { archivo: String(archivo) };
  if (!isWhole) throw unreadable(explain("archivo-de-paquete-roto", file));
  if (keys.tipo !== "paquete") throw unreadable(explain("archivo-no-es-paquete", file));
  return JSON.parse(text);
}

/** @internal The JSON text of a bundle that is given as a value, as text, as bytes or as a file. */
export async function bundleText(bundle: Paquete | string | Bytes | URL): Promise<string> {
  const bytes = bytesOf(bundle);
  if (bytes) return decode(bytes);
  if (bundle instanceof URL) return readBundleText(bundle);
  if (typeof bundle !== "string") return JSON.stringify(bundle ?? null);
  return /^\s*\{/.test(bundle) ? decode(bundle) : readBundleText(bundle);
}
