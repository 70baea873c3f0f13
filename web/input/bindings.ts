// From keys, gamepads and touch controls to the actions and axes of a manifest.

import type {
  BotonDeRaton,
  Control,
  EntradaDeJugador,
  Manifiesto,
} from "../../runtime/host/contract/types.ts";
import { type InputQueue, POINTER } from "./queue.ts";

export const sources = {
  key: (code: string) => `key ${code}`,
  padButton: (player: number, index: number) => `pad ${player} button ${index}`,
  padAxis: (player: number, index: number) => `pad ${player} axis ${index}`,
  mouse: (button: BotonDeRaton) => `mouse ${button}`,
  touch: (control: string) => `touch ${control}`,
};

/** The buttons of the cross that act as the left stick's axes: toward less, and toward more. */
const CROSS: Record<number, [number, number]> = { 0: [14, 15], 1: [13, 12] };

/** A control's keys for a player, who counts from 0. */
export function keysOf(
  control: Control,
  player: number,
): { teclas: string[]; menos: string[]; mas: string[] } {
  const own =
    player === 0
      ? { teclas: control.teclas, ...control.eje }
      : control.otrosJugadores?.[player - 1];
  return { teclas: own?.teclas ?? [], menos: own?.menos ?? [], mas: own?.mas ?? [] };
}

export class Bindings {
  readonly keys = new Set<string>();
  readonly padButtons = new Set<number>();
  readonly mouseButtons = new Set<BotonDeRaton>();
  /** The buttons of the cross that drive one of the game's axes. */
  readonly steeringButtons = new Set<number>();
  /** How many play at this device. The first of them also gets the keys of those who are missing. */
  present: number;
  readonly #controls: [string, Control][];
  readonly #players: number[];

  constructor({ controles, jugadores }: Pick<Manifiesto, "controles" | "jugadores">) {
    this.#controls = Object.entries(controles);
    this.present = jugadores;
    this.#players = Array.from({ length: jugadores }, (_, player) => player);
    for (const [, control] of this.#controls) {
      const codes = this.#players.flatMap((player) =>
        Object.values(keysOf(control, player)).flat(),
      );
      for (const code of codes) this.keys.add(code);
      for (const index of control.mando ?? []) this.padButtons.add(index);
      for (const button of control.raton ?? []) this.mouseButtons.add(button);
      for (const index of CROSS[control.eje?.mando ?? -1] ?? []) this.steeringButtons.add(index);
    }
  }

  read(queue: InputQueue): { jugadores: EntradaDeJugador[] } {
    return { jugadores: this.#players.map((player) => this.#hands(queue, player)) };
  }

  #hands(queue: InputQueue, player: number): EntradaDeJugador {
    const anyKey = (codes: string[]) =>
      Number(codes.some((code) => queue.value(sources.key(code)) !== 0));
    const pad = (index: number) => queue.value(sources.padButton(player, index));
    const mouse = (button: BotonDeRaton) => player === 0 && queue.value(sources.mouse(button));
    const stick = (index: number) => {
      const [less = 0, more = 0] = (CROSS[index] ?? []).map((cross) =>
        this.padButtons.has(cross) ? 0 : pad(cross),
      );
      return queue.value(sources.padAxis(player, index)) + more - less;
    };
    const missing = this.#players.slice(this.present);
    const owners = player === 0 ? [0, ...missing] : missing.includes(player) ? [] : [player];
    const acciones: string[] = [];
    const axes: [string, number][] = [];
    for (const [name, control] of this.#controls) {
      const keys = owners.map((owner) => keysOf(control, owner));
      const any = (way: keyof (typeof keys)[number]) => anyKey(keys.flatMap((own) => own[way]));
      const touch = player === 0 ? queue.value(sources.touch(name)) : 0;
      if (control.eje) {
        const sum =
          any("mas") -
          any("menos") +
          touch +
          (control.eje.mando === undefined ? 0 : stick(control.eje.mando));
        axes.push([name, Math.max(-1, Math.min(1, sum))]);
      } else if (any("teclas") || touch || control.mando?.some(pad) || control.raton?.some(mouse)) {
        acciones.push(name);
      }
    }
    const hands = { acciones, ejes: Object.fromEntries(axes) };
    return player === 0
      ? { ...hands, puntero: { ...queue.pointer, mantenido: queue.value(POINTER) !== 0 } }
      : hands;
  }
}
