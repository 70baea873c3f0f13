// The best scores, kept in a file. Each version of the game has its own list.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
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
  const stored = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
  if (stored?.formato !== 1 || stored.tipo !== "marcas") {
    throw new Error(`${file} no es un archivo de marcas de formato 1`);
  }
  return stored;
}

export class Board {
  readonly #file: string;
  #stored: Stored;

  constructor(file: string) {
    this.#file = file;
    this.#stored = read(file);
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
