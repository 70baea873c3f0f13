// A small synthesiser. It uses only the four arithmetic operations and its own noise, so the same
// description gives the same bytes on every machine.

/** Samples per second. With 8 bits to a sample, a second of sound takes 16 kB. */
const RATE = 16_000;
const SEMITONE = 1.0594630943592953;
/** Seconds of fade at the start of a tone; a sudden start would click. */
const ATTACK = 0.004;

export type Wave = "sine" | "triangle" | "reed" | "noise";

/** One sound that starts loud and dies away. Times are seconds; pitches are MIDI note numbers. */
export interface Tone {
  wave: Wave;
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  length: number;
  gain?: number;
}

function hertz(pitch: number): number {
  let frequency = 8.175798915643707;
  for (let note = 0; note < pitch; note++) frequency *= SEMITONE;
  return frequency;
}

/** Two parabolas: close enough to a sine for the ear. `turns` is the phase, in cycles. */
function sine(turns: number): number {
  const x = 2 * (turns % 1) - 1;
  return 4 * x * (Math.abs(x) - 1);
}

function oscillator(wave: Wave): (turns: number) => number {
  if (wave === "sine") return sine;
  if (wave === "triangle") return (turns) => 4 * Math.abs((turns % 1) - 0.5) - 1;
  if (wave === "reed") return (t) => 0.7 * sine(t) + 0.3 * sine(2 * t) + 0.22 * sine(3 * t);
  // A new random level twice a cycle, so that noise has a pitch too.
  let state = 1;
  let step = -1;
  return (turns) => {
    if (Math.floor(2 * turns) !== step) state = (state * 48_271) % 2_147_483_647;
    step = Math.floor(2 * turns);
    return state / 1_073_741_824 - 1;
  };
}

/** Mixes tones. With `loop`, the result lasts that long and late tails wrap to its start. */
export function mix(tones: readonly Tone[], loop?: number): Float64Array {
  const seconds = loop ?? Math.max(...tones.map(({ at = 0, length }) => at + length));
  const samples = new Float64Array(Math.ceil(seconds * RATE));
  for (const { wave, pitch, to = pitch, at = 0, length, gain = 1 } of tones) {
    const level = oscillator(wave);
    const [from, until] = [hertz(pitch), hertz(to)];
    const count = Math.floor(length * RATE);
    let turns = 0;
    for (let i = 0; i < count; i++) {
      const left = 1 - i / count;
      const envelope = Math.min(1, i / (ATTACK * RATE)) * left * left;
      const index = (Math.floor(at * RATE) + i) % samples.length;
      turns += (until + (from - until) * left * left) / RATE;
      samples[index] = (samples[index] ?? 0) + gain * envelope * level(turns);
    }
  }
  return samples;
}

/** A mono 8-bit WAV file, as loud as it can be without clipping. */
export function wav(samples: Float64Array): Buffer {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  // RIFF chunks have an even size.
  const size = samples.length + (samples.length % 2);
  const file = Buffer.alloc(44 + size, 128);
  file.write("RIFF", 0);
  file.writeUInt32LE(36 + size, 4);
  file.write("WAVEfmt ", 8);
  file.writeUInt32LE(16, 16); // size of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE, 28); // bytes per second
  file.writeUInt16LE(1, 32); // bytes per sample
  file.writeUInt16LE(8, 34); // bits per sample
  file.write("data", 36);
  file.writeUInt32LE(size, 40);
  samples.forEach((sample, i) => {
    file[44 + i] = 128 + Math.round((120 * sample) / peak);
  });
  return file;
}
