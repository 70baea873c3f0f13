// The catalogue's sound effects. Each is written as `<name>.wav`.

import type { Tone, Wave } from "./synth.ts";

/** Notes one after another, `step` seconds apart. The last rings for `tail`. */
function run(wave: Wave, pitches: number[], step: number, tail: number): Tone[] {
  return pitches.map((pitch, i) => ({
    wave,
    pitch,
    at: i * step,
    length: i === pitches.length - 1 ? tail : 2 * step,
  }));
}

function slide(wave: Wave, pitch: number, to: number, length: number, gain = 1): Tone {
  return { wave, pitch, to, length, gain };
}

export const EFFECTS = {
  victoria: [
    ...run("reed", [72, 76, 79, 84], 0.1, 0.6),
    ...run("sine", [48, 55, 60, 64], 0.1, 0.6),
  ],
  derrota: run("reed", [64, 63, 62, 55], 0.13, 0.45),
  moneda: run("triangle", [83, 88], 0.06, 0.24),
  control: run("triangle", [72, 79, 84], 0.07, 0.25),
  golpe: [slide("noise", 96, 60, 0.2, 0.7), slide("sine", 55, 31, 0.22)],
  dano: [slide("reed", 60, 40, 0.3), slide("noise", 84, 60, 0.2, 0.5)],
  salto: [slide("triangle", 60, 79, 0.16)],
  aterrizaje: [slide("sine", 48, 33, 0.09), slide("noise", 72, 60, 0.04, 0.2)],
  giro: [slide("sine", 55, 84, 0.28), slide("triangle", 79, 62, 0.28, 0.4)],
  carta: [slide("noise", 96, 112, 0.09, 0.5), slide("sine", 67, 74, 0.07)],
  bloqueo: [
    slide("triangle", 81, 81, 0.3),
    slide("sine", 87, 87, 0.2),
    slide("noise", 108, 96, 0.04),
  ],
  turno: run("sine", [67, 62], 0.09, 0.25),
  verde: run("sine", [72, 79], 0.08, 0.25),
  aviso: run("reed", [81, 81, 81], 0.08, 0.12),
  rojo: run("sine", [62, 58], 0.16, 0.35),
  paleta: [slide("triangle", 52, 40, 0.07), slide("noise", 96, 84, 0.03, 0.4)],
  seta: [slide("sine", 84, 72, 0.16), slide("triangle", 60, 67, 0.1, 0.6)],
  lanzar: [slide("triangle", 43, 72, 0.22), slide("noise", 84, 108, 0.25, 0.25)],
  madera: [slide("triangle", 62, 52, 0.08), slide("noise", 90, 72, 0.07, 0.6)],
  explosion: [slide("noise", 84, 40, 0.7), slide("sine", 48, 24, 0.5)],
  grumo: [slide("reed", 67, 91, 0.12), { wave: "sine", pitch: 91, to: 72, at: 0.1, length: 0.15 }],
  chapuzon: [
    slide("noise", 102, 66, 0.45, 0.6),
    slide("sine", 50, 76, 0.18),
    ...run("sine", [67, 74, 79], 0.1, 0.12).map((bubble) => ({ ...bubble, gain: 0.3 })),
  ],
  grieta: [slide("noise", 114, 96, 0.05), slide("triangle", 91, 79, 0.1, 0.5)],
} satisfies Record<string, Tone[]>;
