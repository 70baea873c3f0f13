// Music and looping sounds are state, not events: what plays is made to agree with the scene, so a
// rewind or a rollback starts and stops them with no code of its own.

import type { Surroundings } from "../../runtime/host/library/scene.ts";
import type { Sounds } from "../resources/sounds.ts";
import { type Output, type Tuning, Voice } from "./voice.ts";

type Sounding = Pick<Surroundings, "musica" | "fundido" | "bucles">;

interface Wanted extends Tuning {
  archivo: string;
}

const isMusic = (key: string) => key.startsWith("musica ");

export class Loops {
  readonly #output: Output;
  readonly #buffer: Sounds["get"];
  /** By id and file: after a rollback, an id may be another sound's. */
  readonly #playing = new Map<string, Voice>();
  /** Where those that were paused go on from. */
  readonly #offsets = new Map<string, number>();
  readonly #fading = new Set<Voice>();

  constructor(output: Output, buffer: Sounds["get"]) {
    this.#output = output;
    this.#buffer = buffer;
  }

  follow({ musica, fundido, bucles }: Sounding): void {
    const wanted = new Map<string, Wanted>(
      bucles.map((loop) => [`${loop.id} ${loop.archivo}`, loop]),
    );
    if (musica) wanted.set(`musica ${musica.archivo}`, musica);
    const fade = (key: string) => (isMusic(key) ? fundido : 0);
    for (const [key, voice] of this.#playing) {
      if (wanted.has(key)) continue;
      this.#playing.delete(key);
      this.#fading.add(voice);
      voice.source.addEventListener("ended", () => this.#fading.delete(voice));
      voice.stop(fade(key));
    }
    for (const [key, sound] of wanted) {
      const voice = this.#playing.get(key) ?? this.#start(key, sound);
      voice?.tune(sound, this.#offsets.has(key) ? 0 : fade(key));
    }
    for (const key of this.#offsets.keys())
      if (this.#playing.has(key) || !wanted.has(key)) this.#offsets.delete(key);
  }

  pause(): void {
    for (const [key, voice] of this.#playing) this.#offsets.set(key, voice.offset);
    for (const voice of [...this.#playing.values(), ...this.#fading]) voice.stop();
    this.#playing.clear();
    this.#fading.clear();
  }

  /** Silent, until it is tuned. Null until its sound has been decoded. */
  #start(key: string, sound: Wanted): Voice | null {
    const buffer = this.#buffer(sound.archivo);
    if (!(buffer instanceof AudioBuffer)) return null;
    const voice = new Voice(this.#output, buffer, { ...sound, volumen: 0 }, true);
    voice.start(this.#offsets.get(key));
    this.#playing.set(key, voice);
    return voice;
  }
}
