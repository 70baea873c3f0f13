// What one seat can press. A peer names its controls by their place in this list, which is the same
// for every seat, so no message can name another's.

import type { Controls } from "../contract/protocol.ts";

export interface Control {
  /** A `pulse` or a `move` lasts one frame. */
  kind: "button" | "axis" | "position" | "pulse" | "move";
  min: number;
  max: number;
  /** The channel that it drives, for each seat. */
  channels: number[];
}

export interface SeatControls {
  controls: Control[];
  /** The channels that only the referee sets. Rules 1 have neither. */
  seats?: number;
  mover?: number;
}

const LAST_MOVE_NAME = 2 ** 31 - 1;

function kindOf(name: string): Control["kind"] {
  if (name.startsWith("accion.") || name === "puntero.mantenido") return "button";
  if (name.startsWith("eje.")) return "axis";
  return name === "puntero.x" || name === "puntero.y" ? "position" : "pulse";
}

export function seatControls(channels: Controls["canales"]): SeatControls {
  const own = new Map<string, Control>();
  const shared = new Map<string, number>();
  let seats = 0;
  for (const [channel, [fullName, min, max]] of channels.entries()) {
    const [, seat, name] = /^(\d)\.(.*)$/s.exec(fullName) ?? [];
    if (name === undefined) {
      shared.set(fullName, channel);
      continue;
    }
    const control = own.get(name) ?? { kind: kindOf(name), min, max, channels: [] };
    own.set(name, control);
    control.channels.push(channel);
    seats = Math.max(seats, Number(seat));
  }
  const moves = Array<number>(seats).fill(shared.get("jugada") as number);
  return {
    controls: [...own.values(), { kind: "move", min: 0, max: LAST_MOVE_NAME, channels: moves }],
    seats: shared.get("asientos"),
    mover: shared.get("jugada.asiento"),
  };
}

export const lastsOneFrame = ({ kind }: Control) => kind === "pulse" || kind === "move";
