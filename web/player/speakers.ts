// Sounds and music. Browsers stay silent until the person has pressed something.

import type { Efecto, Escena } from "../../runtime/host/contract/scene.ts";
import type { Resources } from "../resources/resources.ts";
import { recall, remember } from "../site/storage.ts";
import { words } from "../words/words.ts";

const MOST_VOICES = 24;

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
}

export class Speakers {
  sounds: Resources["sounds"] = new Map();
  readonly #warn: (message: string) => void;
  #output: { context: AudioContext; master: GainNode } | null = null;
  #muted = recall("silencio") === true;
  #voices = 0;
  #music: (Voice & { startedAt: number }) | null = null;
  /** Where paused music goes on from, in seconds. */
  #resume: { buffer: AudioBuffer | null; offset: number } | null = null;

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  get muted(): boolean {
    return this.#muted;
  }

  toggle(): void {
    this.#muted = !this.#muted;
    remember("silencio", this.#muted);
    if (this.#output) this.#output.master.gain.value = Number(!this.#muted);
  }

  /** Call it on each gesture of the person's. */
  wake(): void {
    if (this.sounds.size === 0) return;
    if (!this.#output) {
      const context = new AudioContext();
      const master = new GainNode(context, { gain: Number(!this.#muted) });
      master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
      this.#output = { context, master };
    }
    if (this.#output.context.state === "suspended") void this.#output.context.resume();
  }

  play(effect: Efecto): void {
    if (effect.tipo !== "sonido") return;
    const buffer = this.#buffer(effect.archivo);
    const voice =
      buffer && !this.#muted && this.#voices < MOST_VOICES && this.#voice(buffer, effect.volumen);
    if (!voice) return;
    this.#voices++;
    voice.source.playbackRate.value = effect.tono;
    voice.source.addEventListener("ended", () => this.#voices--);
    voice.source.start();
  }

  /** Makes this the music that is looping. Null pauses it. */
  loop(music: Escena["musica"]): void {
    const buffer = music && this.#buffer(music.archivo);
    const playing = this.#music;
    if (playing && playing.source.buffer !== buffer) {
      playing.source.stop();
      this.#resume = {
        buffer: playing.source.buffer,
        offset: playing.gain.context.currentTime - playing.startedAt,
      };
      this.#music = null;
    }
    if (!music || !buffer) return;
    if (this.#music) {
      this.#music.gain.gain.value = music.volumen;
      return;
    }
    const voice = this.#voice(buffer, music.volumen);
    if (!voice) return;
    const offset = this.#resume?.buffer === buffer ? this.#resume.offset % buffer.duration : 0;
    voice.source.loop = true;
    voice.source.start(0, offset);
    this.#music = { ...voice, startedAt: voice.gain.context.currentTime - offset };
  }

  close(): void {
    void this.#output?.context.close();
    this.#output = null;
  }

  #buffer(file: string): AudioBuffer | null {
    const buffer = this.sounds.get(file);
    if (buffer === undefined) this.#warn(words.warnings.noSound(file));
    if (buffer === null) this.#warn(words.warnings.unreadableSound(file));
    return buffer ?? null;
  }

  #voice(buffer: AudioBuffer, volume: number): Voice | null {
    if (this.#output?.context.state !== "running") return null;
    const { context, master } = this.#output;
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: volume });
    source.connect(gain).connect(master);
    return { source, gain };
  }
}
