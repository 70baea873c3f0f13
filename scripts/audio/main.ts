// Writes every WAV file of the catalogue and the examples. From the project's root: `npm run audio`.

import { writeWhole } from "../lib/write-whole.mjs";
import { EFFECTS } from "./effects.ts";
import { compose, MAJOR, MINOR, type Tune } from "./music.ts";
import { mix, wav } from "./synth.ts";

interface Soundtrack extends Tune {
  /** Besides `victoria` and `derrota`, which every game has. */
  effects: (keyof typeof EFFECTS)[];
  /** Where its folder is. Default: `games`. */
  under?: string;
}

const GAMES: Record<string, Soundtrack> = {
  horda: {
    under: "examples",
    effects: ["moneda", "golpe", "dano", "control"],
    beatsPerMinute: 148,
    key: 62,
    scale: MINOR,
    wave: "triangle",
    chords: "11661175",
    melody: "1.15.13. 5-43.1.. 6.68.63. 8-76.3.. 1.15.13. 8-75.3.. 7.79.74. 5-72.5..",
    bass: "11.11.51",
    drums: "k.hsk.sh",
  },
  "patio-de-monedas": {
    effects: ["moneda"],
    beatsPerMinute: 132,
    key: 72,
    scale: MAJOR,
    wave: "triangle",
    chords: "1645",
    melody: "1.358-5. 6.8.6-3. 4.686.4. 5-7.5.2.",
    bass: "1..5.1.5",
    drums: "k.h.s.hh",
  },
  "circuito-luz-verde": {
    effects: ["moneda", "golpe", "verde", "aviso", "rojo"],
    beatsPerMinute: 150,
    key: 67,
    scale: MAJOR,
    wave: "triangle",
    chords: "14151451",
    melody: "5.5.3.58 6.6.4-.. 5.5.3.13 2.5.2-.. 5.5.3.58 6.8.a-98 7.9.5.67 8-5.8...",
    bass: "1.5.1.5.",
    drums: "khshkhsh",
  },
  pinball: {
    effects: ["moneda", "control", "dano", "paleta", "seta", "lanzar"],
    beatsPerMinute: 152,
    key: 69,
    scale: MINOR,
    wave: "reed",
    chords: "11671145",
    melody: "1.15.45. 8-75.3.. 6.68.65. 7-42.4.. 1.15.45. 8-9a.8.. 8.64.68. 9-75.2..",
    bass: "18181858",
    drums: "khshkksh",
  },
  demolicion: {
    effects: ["lanzar", "madera", "explosion", "grumo"],
    beatsPerMinute: 136,
    key: 62,
    scale: MINOR,
    wave: "reed",
    chords: "11451651",
    melody: "1.3.5.55 6.5.3-.. 4.6.8.64 5-2.5... 8.8.5.35 6.8.a-8. 9.7.5.67 8-..1...",
    bass: "1.5.1.5.",
    drums: "k.s.k.ss",
  },
  ashdeck: {
    effects: ["carta", "golpe", "bloqueo", "dano", "turno"],
    beatsPerMinute: 112,
    key: 64,
    scale: MINOR,
    wave: "triangle",
    chords: "16371645",
    melody: "5--35-8- 8--76--- 5--35-7- 4---2--- 5--35-8- a--98-6- 8--64-6- 5-----..",
    bass: "1--1--5-",
    drums: "k..k..h.",
  },
  "gravedad-cero": {
    effects: ["salto", "aterrizaje", "moneda", "golpe", "control", "giro"],
    beatsPerMinute: 138,
    key: 71,
    scale: MINOR,
    wave: "sine",
    chords: "13641367",
    melody: "1-5-8--7 5--3--.. 6-8-a--8 6--4--.. 1-5-8--9 a--7--5. 6--8--6. 7--4--2.",
    bass: "1.11.1.8",
    drums: "k.hks.h.",
  },
  "plataformas-moviles": {
    effects: ["salto", "aterrizaje", "moneda", "golpe", "control"],
    beatsPerMinute: 144,
    key: 65,
    scale: MAJOR,
    wave: "reed",
    chords: "15641545",
    melody: "3.58.5a. 9-7.5-.. 6.8a.86. 8-6.4-.. 3.58.5a. 9.c.9-7. 8.6.4.68 9--.5...",
    bass: "1..15.1.",
    drums: "k.shk.sh",
  },
  castanazo: {
    effects: ["verde", "control", "giro", "lanzar", "golpe", "madera", "grieta", "chapuzon"],
    beatsPerMinute: 160,
    key: 70,
    scale: MAJOR,
    wave: "triangle",
    chords: "16451425",
    melody: "8.58.5a8 6.36.386 4.68.6b8 9-7.5.67 8.58.5ac b.8b.864 2.46.496 5.7.9-..",
    bass: "1.51.585",
    drums: "khskkhsh",
  },
  balsas: {
    effects: ["carta", "madera", "turno", "moneda", "rojo", "chapuzon"],
    beatsPerMinute: 104,
    key: 67,
    scale: MAJOR,
    wave: "sine",
    chords: "14156425",
    melody: "3-5-8--5 6--86-4- 3-5-8-a- 9---7-5- 6-8-a--8 8--64-6- 4--24-6- 5---2-..",
    bass: "1--5--8-",
    drums: "k..h..h.",
  },
};

for (const [game, soundtrack] of Object.entries(GAMES)) {
  const save = (name: string, samples: Float64Array) =>
    writeWhole(`${soundtrack.under ?? "games"}/${game}/recursos/${name}.wav`, wav(samples));
  save("musica", compose(soundtrack));
  for (const name of ["victoria", "derrota", ...soundtrack.effects] as const) {
    save(name, mix(EFFECTS[name]));
  }
}
