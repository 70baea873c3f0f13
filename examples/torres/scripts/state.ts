// What the players share, and each one's gold.

import { type Perk, SEAT_COLOURS } from "./data";

export class Player {
  readonly colour: Color;
  gold = Math.floor(juego.ajustes.gold / entrada.jugadores.length);

  constructor(readonly seat: number) {
    this.colour = SEAT_COLOURS[seat - 1];
  }

  /** Returns whether there was enough. */
  pay(cost: number): boolean {
    if (this.gold < cost) return false;
    this.gold -= cost;
    return true;
  }
}

export const players = entrada.jugadores.map((seat) => new Player(seat));
export const siege = { lives: juego.ajustes.lives, wave: 0, nextWaveAt: 0 };
/** How many of each the team has bought. */
export const perks: Record<Perk, number> = { damage: 0, range: 0, interest: 0, repair: 0 };
