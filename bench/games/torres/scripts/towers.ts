import type { Creep } from "./creeps";
import { SEAT_COLOURS, TOWERS, type TowerKind, upgradeCost } from "./data";
import { bolt, ring } from "./fx";
import { type Cell, cellAt, centre, FlowField, inside, KEEP, keyOf, SPAWNS } from "./grid";
import { Arrow, Shell } from "./projectiles";
import { type Player, perk, state } from "./state";
import { Ease, tween } from "./tween";
import { turnToward, type Vec2 } from "./vec";

export class Tower {
  readonly pos: Vec2;
  level = 1;
  spent: number;
  private cooldown = 0;
  private stunnedUntil = 0;
  private base: Pieza;
  private head: Pieza;
  private pips: Texto;

  constructor(
    readonly kind: TowerKind,
    readonly cell: Cell,
    readonly owner: Player,
  ) {
    this.pos = centre(cell);
    this.spent = TOWERS[kind].cost;
    this.base = mundo.crear({
      nombre: "tower",
      cuerpo: "ninguno",
      ...this.pos,
      imagen: "base.svg",
      color: SEAT_COLOURS[owner.seat - 1],
      escala: 0,
      capa: 2,
      datos: { kind, level: 1, seat: owner.seat, key: keyOf(cell) },
    });
    this.head = mundo.crear({
      padre: this.base,
      imagen: TOWERS[kind].image,
      ancho: 0.85,
      alto: 0.85,
    });
    this.pips = mundo.texto({
      padre: this.base,
      x: 0.3,
      y: -0.3,
      tamano: 0.3,
      negrita: true,
      borde: "#000",
      grosor: 0.07,
      texto: "",
    });
    void tween(this.base, { escala: 1 }, 0.3, Ease.outBack);
  }
  get stats() {
    return TOWERS[this.kind];
  }
  get range() {
    return this.stats.range * (1 + 0.1 * (this.level - 1)) * (1 + 0.08 * perk("range"));
  }
  get damage() {
    return this.stats.damage * 1.65 ** (this.level - 1) * (1 + 0.12 * perk("damage"));
  }
  get upgradable() {
    return this.kind !== "wall" && this.level < 3;
  }
  stun(seconds: number) {
    this.stunnedUntil = reloj.ahora + seconds;
  }

  update(dt: number) {
    if (this.kind === "wall") return;
    const stunned = reloj.ahora < this.stunnedUntil;
    this.head.opacidad = stunned ? 0.35 : 1;
    if (stunned) return;
    this.cooldown -= dt;
    const targets = state.crowd
      .near(this.pos, this.range)
      .filter((c) => c.alive && (this.stats.air || !c.stats.flies));
    if (targets.length === 0) return;
    const boss = this.kind === "arrow" ? targets.find((c) => c.kind === "boss") : undefined;
    const first = boss ?? targets.reduce((a, b) => (b.remaining < a.remaining ? b : a));
    this.head.angulo = turnToward(this.head.angulo, first.pos.sub(this.pos).angle, 12 * dt);
    if (this.cooldown > 0) return;
    this.cooldown = this.stats.reload;
    this.fire(first, targets);
    this.head.escala = 1.25;
    void tween(this.head, { escala: 1 }, 0.2);
  }

  private fire(target: Creep, all: Creep[]) {
    switch (this.kind) {
      case "arrow":
        new Arrow(this.pos, target, this.damage, this.owner);
        return sonido.tocar("shoot.wav", { volumen: 0.08 });
      case "cannon":
        return void new Shell(
          this.pos,
          target.pos.add(target.vel.scale(0.6)),
          this.damage,
          this.owner,
        );
      case "frost":
        for (const creep of all) {
          creep.affect("slow", 0.68 - 0.08 * this.level, 1.4);
          creep.hurt(this.damage, this.owner);
        }
        return void ring(this.pos, this.range, "#4aa8ff");
      case "tesla": {
        const chain = [target];
        while (chain.length < 3 + this.level) {
          const last = chain.at(-1)!;
          const [next] = state.crowd
            .near(last.pos, 1.5)
            .filter((c) => c.alive && !chain.includes(c))
            .sort((a, b) => a.pos.dist(last.pos) - b.pos.dist(last.pos));
          if (!next) break;
          chain.push(next);
        }
        chain.forEach((creep, i) => creep.hurt(this.damage * 0.85 ** i, this.owner));
        sonido.tocar("zap.wav", { volumen: 0.1 });
        return void bolt([this.pos, ...chain.map((c) => c.pos)]);
      }
    }
  }

  upgrade(by: Player) {
    const cost = upgradeCost(this.kind, this.level);
    if (!this.upgradable || !by.pay(cost)) return false;
    this.spent += cost;
    this.base.datos.level = ++this.level;
    this.pips.texto = `${this.level}`;
    void ring(this.pos, 0.9, "#ffd84a");
    return true;
  }
  sell() {
    this.owner.gold += Math.floor(this.spent * 0.7);
    state.towers.delete(keyOf(this.cell));
    this.base.quitar();
    repath(new FlowField(blockedCells()));
  }
}

export const blockedCells = () => new Set([...state.rocks, ...state.towers.keys()]);
const trails = SPAWNS.map(() =>
  mundo.crear({
    cuerpo: "ninguno",
    forma: "linea",
    puntos: [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
    ],
    grosor: 0.12,
    color: "#ffffff22",
    capa: 1,
  }),
);
export function repath(field: FlowField) {
  state.field = field;
  SPAWNS.forEach((spawn, i) => (trails[i].puntos = field.path(spawn).map(centre)));
}
export const vacant = (cell: Cell) =>
  inside(cell) &&
  state.field.free(cell) &&
  ![KEEP, ...SPAWNS].some((c) => keyOf(c) === keyOf(cell));

/** Gives the reason when it cannot. */
export function build(kind: TowerKind, cell: Cell, owner: Player): string | null {
  if (!vacant(cell)) return "Not there";
  if (owner.gold < TOWERS[kind].cost) return "Not enough gold";
  const walkers = [...state.creeps].filter((c) => !c.stats.flies).map((c) => cellAt(c.pos));
  const field = new FlowField(blockedCells().add(keyOf(cell)));
  if (![...SPAWNS, ...walkers].every((c) => field.reaches(c))) return "That blocks the way";
  owner.pay(TOWERS[kind].cost);
  state.towers.set(keyOf(cell), new Tower(kind, cell, owner));
  repath(field);
  sonido.tocar("build.wav", { volumen: 0.4 });
  return null;
}
