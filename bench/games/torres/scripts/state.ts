import type { Creep } from "./creeps";
import type { ShopItem } from "./data";
import { FlowField } from "./grid";
import type { Projectile } from "./projectiles";
import { SpatialHash } from "./spatial";
import type { Tower } from "./towers";

export class Player {
  kills = 0;
  meteorAt = 0;
  constructor(
    readonly seat: number,
    public gold: number,
  ) {}
  pay(cost: number) {
    if (this.gold < cost) return false;
    this.gold -= cost;
    return true;
  }
}

export const state = {
  lives: juego.ajustes.lives,
  wave: 0,
  nextWaveAt: 0,
  players: entrada.jugadores.map(
    (seat) => new Player(seat, Math.floor(juego.ajustes.gold / entrada.jugadores.length)),
  ),
  rocks: new Set<number>(),
  field: new FlowField(new Set()),
  creeps: new Set<Creep>(),
  crowd: new SpatialHash<Creep>(1),
  towers: new Map<number, Tower>(),
  projectiles: [] as Projectile[],
  perks: new Map<ShopItem, number>(),
};
export const perk = (item: ShopItem) => state.perks.get(item) ?? 0;
