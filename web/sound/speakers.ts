// Sounds and music. Browsers stay silent until the person has pressed something.

import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type { Scene } from "../../runtime/host/library/scene.ts";
import { Sounds } from "../resources/sounds.ts";
import { recall, remember } from "../site/storage.ts";
import { type Words, words } from "../words/words.ts";
import { Loops } from "./loops.ts";
import { Voice } from "./voice.ts";

const MOST_VOICES = 24;
/** How often a running match asks again for sound that the browser is withholding. */
const RETRY_MS = 500;

export class Speakers {
  sounds = new Sounds();
  words: Words = words;
  /** Whose sounds it plays: a seat from 1, 0 for a spectator, or null for a device that all share. */
  seat: number | null = null;
  readonly #warn: (message: string) => void;
  #output: { context: AudioContext; master: GainNode; loops: Loops } | null = null;
  #muted = recall("silencio") === true;
  #voices = 0;
  #scene: Scene | null = null;
  #lastTry = Number.NEGATIVE_INFINITY;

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
    if (this.sounds.files.size === 0) return;
    this.#lastTry = performance.now();
    const { context } = this.#output ?? this.#open();
    // Safari has a third state, "interrupted", after a call or a locked screen.
    if (context.state !== "running") context.resume().catch(() => undefined);
  }

  play(effect: Efecto): void {
    if (effect.tipo !== "sonido" || !this.#hears(effect)) return;
    this.#check(effect.archivo);
    const output = this.#output;
    if (this.#muted || this.#voices >= MOST_VOICES) return;
    if (output?.context.state !== "running") return;
    const buffer = this.sounds.get(effect.archivo);
    if (buffer instanceof Promise) void buffer.then(() => this.play(effect));
    if (!(buffer instanceof AudioBuffer)) return;
    const voice = new Voice(output, buffer, effect);
    this.#voices++;
    voice.source.addEventListener("ended", () => this.#voices--);
    voice.start();
  }

  /** Makes the music and the loops those of a scene. Call it whenever that changes. Null pauses them. */
  follow(scene: Scene | null): void {
    this.#scene = scene;
    const output = this.#output;
    if (!scene) {
      output?.loops.pause();
      return;
    }
    const { musica, bucles } = scene.surroundings;
    for (const sound of [musica ?? [], bucles].flat()) this.#check(sound.archivo);
    if (output?.context.state === "running") {
      output.loops.follow({
        ...scene.surroundings,
        bucles: bucles.filter((loop) => this.#hears(loop)),
      });
    } else {
      // No event says that a gamepad, or the end of an interruption, has made sound allowed.
      const hopeless = output && navigator.userActivation?.hasBeenActive === false;
      if (!hopeless && performance.now() - this.#lastTry > RETRY_MS) this.wake();
    }
  }

  close(): void {
    void this.#output?.context.close();
    this.#output = this.#scene = null;
  }

  #hears({ jugador }: { jugador?: number }): boolean {
    return this.seat === null || (jugador ?? this.seat) === this.seat;
  }

  #open() {
    const context = new AudioContext();
    const master = new GainNode(context, { gain: Number(!this.#muted) });
    master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    context.addEventListener("statechange", () => this.follow(this.#scene));
    const loops = new Loops({ context, master }, (file) => this.sounds.get(file));
    this.#output = { context, master, loops };
    return this.#output;
  }

  #check(file: string): void {
    const sound = this.sounds.files.get(file);
    if (sound === undefined) this.#warn(this.words.warnings.noSound(file));
    if (sound === null) this.#warn(this.words.warnings.unreadableSound(file));
  }
}
