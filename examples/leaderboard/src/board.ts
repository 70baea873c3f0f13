// The best scores, kept in a file. Each version of the game has its own list.

import { accessSync, constants, existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";

const LENGTH = 100;

export interface Score {
  nombre: string;
  puntaje: number;
  segundos: number;
}

interface Stored {
  formato: 1;
  tipo: "marcas";
  /** By the game's identity. */
  juegos: Record<string, Score[]>;
}

function read(file: string): Stored {
  if (!existsSync(file)) return { formato: 1, tipo: "marcas", juegos: {} };
  try {
    const stored = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
    const isOurs = stored?.formato === 1 && stored.tipo === "marcas" && stored.juegos;
    if (isOurs && Object.values(stored.juegos).every(Array.isArray)) return stored;
  } catch (error) {
    throw new Error(`no se puede leer ${file}: ${(error as Error).message}`);
  }
  throw new Error(`${file} no es un archivo de marcas de formato 1`);
}

export class Board {
  readonly #file: string;
  #stored: Stored;

  constructor(file: string) {
    this.#file = file;
    this.#stored = read(file);
    // Now, and not when a player has a score to lose.
    try {
      accessSync(path.dirname(file), constants.W_OK);
    } catch {
      throw new Error(`no se puede guardar ${file}: su carpeta no existe, o no deja escribir`);
    }
  }

  scores(identity: string): readonly Score[] {
    return Object.hasOwn(this.#stored.juegos, identity) ? this.#stored.juegos[identity] : [];
  }

  /** Returns its place from 1, or null if it is too low. Of equal scores, the earlier ranks first. */
  add(identity: string, score: Score): number | null {
    const scores = [...this.scores(identity), score]
      .sort((a, b) => b.puntaje - a.puntaje)
      .slice(0, LENGTH);
    if (!scores.includes(score)) return null;
    const stored = {
      ...this.#stored,
      juegos: { ...this.#stored.juegos, [identity]: scores },
    };
    const text = `${JSON.stringify(stored, null, 2)}\n`;
    // The library would take a short write, on a full disk, for a whole one. Node's own throws.
    writeFileAtomic.sync(this.#file, "", { tmpfileCreated: (file) => writeFileSync(file, text) });
    this.#stored = stored;
    return scores.indexOf(score) + 1;
  }
}
