// Turns a written tune into a loop: melody with an echo, bass, broken chords and drums.

import { mix, type Tone, type Wave } from "./synth.ts";

export const MAJOR = [0, 2, 4, 5, 7, 9, 11];
export const MINOR = [0, 2, 3, 5, 7, 8, 10];

/** Every pattern has one character to an eighth note, eight to a bar. `.` is a rest. */
export interface Tune {
  beatsPerMinute: number;
  /** The MIDI note of degree 1 of the melody. */
  key: number;
  scale: readonly number[];
  wave: Wave;
  /** One degree of the scale for each bar. */
  chords: string;
  /** Degrees from 1, going on with `a` for 10. `-` holds a note; spaces part the bars. */
  melody: string;
  /** One bar, in degrees above the chord's root. */
  bass: string;
  /** One bar: `k` is the kick, `s` the snare and `h` the hi-hat. */
  drums: string;
}

const DRUMS: Record<string, Tone> = {
  k: { wave: "sine", pitch: 50, to: 28, length: 0.13, gain: 0.9 },
  s: { wave: "noise", pitch: 100, length: 0.1, gain: 0.22 },
  h: { wave: "noise", pitch: 118, length: 0.035, gain: 0.1 },
};
const BROKEN_CHORD = "13583538";

export function compose(tune: Tune): Float64Array {
  const eighth = 30 / tune.beatsPerMinute;
  const tones: Tone[] = [];

  /** `start` is in eighths; `shift`, in degrees of the scale. */
  const play = (pattern: string, start: number, shift: number, wave: Wave, gain: number) => {
    for (const { 0: note, index } of pattern.matchAll(/\w-*/g)) {
      const degree = Number.parseInt(note, 36) - 1 + shift;
      const octave = Math.floor(degree / 7);
      const pitch = tune.key + 12 * octave + (tune.scale[degree - 7 * octave] ?? 0);
      const at = (start + index) * eighth;
      tones.push({ wave, pitch, at, length: (note.length + 0.8) * eighth, gain });
    }
  };

  const melody = tune.melody.replaceAll(" ", "");
  play(melody, 0, 0, tune.wave, 0.55);
  play(melody, 3, 0, "sine", 0.14);
  [...tune.chords].forEach((chord, bar) => {
    const root = Number(chord) - 1;
    play(tune.bass, 8 * bar, root - 14, "triangle", 0.6);
    play(BROKEN_CHORD, 8 * bar, root - 7, "sine", 0.16);
    [...tune.drums].forEach((letter, step) => {
      const drum = DRUMS[letter];
      if (drum) tones.push({ ...drum, at: (8 * bar + step) * eighth });
    });
  });
  return mix(tones, 8 * tune.chords.length * eighth);
}
