// Which files of `recursos/` are published: what the player loads, and the terms that it comes under.
// It goes by kind, not by what the script mentions, since a script may compute a name.

import path from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isAtlas } from "../../runtime/host/contract/atlas.ts";
import { InputError } from "../errors/errors.ts";
import { readBytes } from "../files/files.ts";
import { readJson } from "../json/json.ts";
import { kindOf } from "../validate/resources.ts";

/** Endings of documents. A licence may also have none, or its version, as in `CC-BY-4.0`. */
const DOCUMENT = /^(\.(txt|md|markdown|rst|rtf|html?|pdf|licen[cs]e|ofl|mit|lesser|\d+))?$/i;
/** Whole words of a path, so that `licencias/kenney.txt` counts and `noticeboard.txt` does not. */
const LICENCE_NAME =
  /(?<!\p{L})((un)?licen[cs](es?|ias?|ing)|copying|copyright|notices?|cr[eé]dit(s|os)?|authors|autores|attributions?|atribuci[oó]n(es)?|ofl|cc0|cc[-_ ]by)(?!\p{L})/iu;
/** How terms read in a file that is named otherwise, such as a pack's `readme.txt`. */
const LICENCE_TEXT =
  /SPDX-License-Identifier|creative ?commons|copyright (\(c\)|©|\d{4})|licen[cs]ed under|(apache|font|public|mit) licen[cs]e|permission is hereby granted|\bCC[- ]?(0|BY)\b/i;

function isLicence(name: string, file: string): boolean {
  if (!DOCUMENT.test(path.posix.extname(name))) return false;
  // A camel-case name, such as `FontLicense.txt`, has words too.
  if (LICENCE_NAME.test(name.normalize().replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))) return true;
  return /\.(txt|md)$/i.test(name) && LICENCE_TEXT.test(legacyHookDecode(readBytes(file)));
}

/** Any other JSON, such as a map, is in the script already or is not used. */
function holdsAtlas(name: string, file: string): boolean {
  return /\.json$/i.test(name) && isAtlas(readJson(file));
}

/** `name` is as the bundle lists it, and `file` is where it is on disk. */
export function isPublic(name: string, file: string): boolean {
  try {
    return kindOf(name) !== undefined || holdsAtlas(name, file) || isLicence(name, file);
  } catch (error) {
    // What is too large or damaged to tell is neither. A file that the system withholds may be.
    if (error instanceof InputError && error.motivo !== "lectura-fallida") return false;
    throw error;
  }
}
