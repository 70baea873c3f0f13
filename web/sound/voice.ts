// One sound as it plays.

export interface Output {
  context: BaseAudioContext;
  master: AudioNode;
}

export interface Tuning {
  volumen: number;
  tono?: number;
  balance?: number;
}

/** Any quicker change of level would click. */
const SHORTEST_RAMP_SECONDS = 0.02;

function ramp(parameter: AudioParam, value: number, now: number, seconds: number): void {
  const from = parameter.value;
  parameter.cancelScheduledValues(now).setValueAtTime(from, now);
  parameter.linearRampToValueAtTime(value, now + Math.max(seconds, SHORTEST_RAMP_SECONDS));
}

export class Voice {
  readonly source: AudioBufferSourceNode;
  readonly #gain: GainNode;
  readonly #panner: StereoPannerNode;
  /** A panner gives each speaker only this much of a mono sound that is in the middle. */
  readonly #centred: number;
  #tuning: Required<Tuning>;
  /** Where in the sound it was at a moment of the context's clock, in seconds. */
  #mark = { offset: 0, time: 0 };

  constructor({ context, master }: Output, buffer: AudioBuffer, tuning: Tuning, loop = false) {
    const { volumen, tono = 1, balance = 0 } = tuning;
    this.#tuning = { volumen, tono, balance };
    this.#centred = buffer.numberOfChannels === 1 ? Math.SQRT1_2 : 1;
    this.source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: tono });
    this.#gain = new GainNode(context, { gain: volumen / this.#centred });
    this.#panner = new StereoPannerNode(context, { pan: balance });
    this.source.connect(this.#gain).connect(this.#panner).connect(master);
  }

  /** Seconds into the sound. */
  get offset(): number {
    const played = (this.#now - this.#mark.time) * this.#tuning.tono;
    return (this.#mark.offset + played) % (this.source.buffer?.duration ?? 1);
  }

  get #now(): number {
    return this.source.context.currentTime;
  }

  start(offset = 0): void {
    this.#mark = { offset, time: this.#now };
    this.source.start(0, offset);
  }

  /** The volume takes `seconds` to get there. */
  tune({ volumen, tono = 1, balance = 0 }: Tuning, seconds = 0): void {
    const [before, now] = [this.#tuning, this.#now];
    this.#mark = { offset: this.offset, time: now };
    this.#tuning = { volumen, tono, balance };
    if (volumen !== before.volumen) ramp(this.#gain.gain, volumen / this.#centred, now, seconds);
    if (tono !== before.tono) ramp(this.source.playbackRate, tono, now, 0);
    if (balance !== before.balance) ramp(this.#panner.pan, balance, now, 0);
  }

  /** Fades out over `seconds`. A later call can bring the end forward. */
  stop(seconds = 0): void {
    ramp(this.#gain.gain, 0, this.#now, seconds);
    this.source.stop(this.#now + Math.max(seconds, SHORTEST_RAMP_SECONDS));
  }
}
