// A game's sounds. A minute of stereo takes 23 MB once decoded, so a long file waits as it came.

/** Half a minute of MP3, or three seconds of WAV. */
const LONG_BYTES = 512 * 1024;
/** Of long sounds that stay decoded, besides the last one. A voice holds its own while it plays. */
const KEPT_SECONDS = 60;

/** An offline context decodes without waiting for the person's first gesture. */
const decode = (bytes: ArrayBuffer) =>
  new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes).catch(() => null);

export class Sounds {
  /** Null for a file that this browser cannot decode. */
  readonly files = new Map<string, AudioBuffer | ArrayBuffer | null>();
  readonly #decoding = new Map<string, Promise<void>>();
  /** The long ones, oldest first. */
  readonly #decoded = new Map<string, AudioBuffer>();

  async add(file: string, bytes: ArrayBuffer): Promise<void> {
    this.files.set(file, bytes.byteLength > LONG_BYTES ? bytes : await decode(bytes));
  }

  /** For a long one that is not decoded, a promise of when to ask again. */
  get(file: string): AudioBuffer | Promise<void> | null | undefined {
    const sound = this.#decoded.get(file) ?? this.files.get(file);
    if (!(sound instanceof ArrayBuffer)) return sound;
    if (!this.#decoding.has(file)) this.#decoding.set(file, this.#decodeLong(file, sound));
    return this.#decoding.get(file);
  }

  async #decodeLong(file: string, bytes: ArrayBuffer): Promise<void> {
    // Decoding takes the bytes away.
    const buffer = await decode(bytes.slice(0));
    let seconds = 0;
    for (const [earlier, { duration }] of [...this.#decoded].reverse()) {
      seconds += duration;
      if (seconds > KEPT_SECONDS) this.#decoded.delete(earlier);
    }
    this.#decoding.delete(file);
    if (buffer) this.#decoded.set(file, buffer);
    else this.files.set(file, null);
  }
}
