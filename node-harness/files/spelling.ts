// Windows and macOS open `hero.ts` when asked for `Hero.ts`, and Linux does not. Names are looked up
// in their folder's listing, so that a game is accepted or refused alike on all three.

import { existsSync } from "node:fs";
import path from "node:path";
import { nearest } from "../../runtime/host/contract/nearest.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { displayPath, namesIn } from "./paths.ts";

/** macOS may store "ñ" as "n" and a tilde. That is no difference in spelling. */
const composed = (name: string) => name.normalize("NFC");
const folded = (name: string) => composed(name).toLowerCase();

export const isSpeltAlike = (a: string, b: string) => composed(a) === composed(b);

/** Follows `file` down from where it parts from `trusted`, letting `choose` name each step. */
function follow(
  file: string,
  trusted: string,
  choose: (folder: string, name: string) => string | undefined,
): string | undefined {
  const parent = path.dirname(file);
  if (parent === file || path.join(trusted, path.sep).startsWith(file + path.sep)) return file;
  const folder = follow(parent, trusted, choose);
  const name = folder && choose(folder, path.basename(file));
  return folder && name && path.join(folder, name);
}

/** Remembers the folders that it has listed, so make a new one for each job. */
export class Spellings {
  readonly #listings = new Map<string, Map<string, string[]>>();

  /** The path as the disk spells it, if it exists in any case. Both arguments are absolute. */
  find(file: string, trusted: string): string | undefined {
    return follow(file, trusted, (folder, name) => {
      const alike = this.#listing(folder).get(folded(name));
      // A folder may be open and yet not be listed.
      if (!alike) return existsSync(path.join(folder, name)) ? name : undefined;
      if (alike.includes(name)) return name;
      return alike.find((other) => isSpeltAlike(other, name)) ?? alike[0];
    });
  }

  #listing(folder: string): Map<string, string[]> {
    let listing = this.#listings.get(folder);
    if (listing) return listing;
    listing = new Map();
    for (const name of namesIn(folder))
      listing.set(folded(name), [...(listing.get(folded(name)) ?? []), name]);
    this.#listings.set(folder, listing);
    return listing;
  }
}

/** Throws if one of a game's files or folders of fixed name is there in another case. */
export function checkCase(folder: string, name: string): void {
  const wanted = path.resolve(folder, name);
  const found = new Spellings().find(wanted, path.resolve(folder));
  if (found === undefined || isSpeltAlike(found, wanted)) return;
  throw new InputError(
    explain("otras-mayusculas", { archivo: displayPath(wanted), encontrado: displayPath(found) }),
  );
}

/** What `juego.json.txt`, `juego (1).json` and `Juego.js` have in common. */
const stemOf = (name: string) => folded(name).replace(/\s*([.(].*| - .*)$/, "");

function likeliest(folder: string, name: string): string | undefined {
  const names = namesIn(folder);
  return (
    names.find((other) => other === name) ??
    names.find((other) => folded(other).startsWith(`${folded(name)}.`)) ??
    nearest(name, names) ??
    names.find((other) => stemOf(name) !== "" && stemOf(other) === stemOf(name))
  );
}

/** The file that a missing one may mean, as a message shows it. */
export function similarFile(file: string, trusted = process.cwd()): string | undefined {
  const wanted = path.resolve(file);
  const found = follow(wanted, path.resolve(trusted), likeliest);
  return found && found !== wanted ? displayPath(found) : undefined;
}
