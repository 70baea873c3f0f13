import { CREEPS, type CreepKind } from "./data";
import { banner, ring } from "./fx";
import { cellAt, centre, KEEP, keyOf } from "./grid";
import { type Player, state } from "./state";
import { between, Vec2 } from "./vec";

const GOAL = centre(KEEP);

export class Creep {
  readonly stats;
  readonly maxHealth: number;
  health: number;
  vel = Vec2.ZERO;
  pace = between(0.9, 1.1);
  protected effects = new Map<"slow" | "haste", { factor: number; until: number }>();
  private root: Pieza;
  private sprite: Pieza;
  private bar: Pieza;

  constructor(
    readonly kind: CreepKind,
    public pos: Vec2,
  ) {
    this.stats = CREEPS[kind];
    this.health = this.maxHealth =
      this.stats.health * juego.ajustes.health * (1 + 0.3 * (state.wave - 1));
    const size = this.stats.radius * (kind === "boss" ? 3.2 : 2.4);
    this.root = mundo.crear({
      nombre: "creep",
      cuerpo: "ninguno",
      ...pos,
      color: "",
      suave: true,
      capa: this.stats.flies ? 5 : 3,
      datos: { kind },
    });
    this.sprite = mundo.crear({
      padre: this.root,
      imagen: this.stats.image,
      ancho: size,
      alto: size,
    });
    this.bar = mundo.crear({
      padre: this.root,
      x: -size / 2,
      y: size * 0.65,
      ancho: size,
      alto: 0.06,
      anclaX: 0,
      color: "#7bff9a",
      visible: false,
      capa: 1,
    });
    state.creeps.add(this);
  }

  get alive() {
    return state.creeps.has(this);
  }
  get remaining() {
    return this.stats.flies
      ? this.pos.dist(GOAL)
      : (state.field.cost.get(keyOf(cellAt(this.pos))) ?? 99);
  }
  get speed() {
    return [...this.effects.values()].reduce((v, e) => v * e.factor, this.stats.speed * this.pace);
  }
  affect(name: "slow" | "haste", factor: number, seconds: number) {
    this.effects.set(name, { factor, until: reloj.ahora + seconds });
  }

  update(dt: number) {
    for (const [name, effect] of this.effects)
      if (effect.until <= reloj.ahora) this.effects.delete(name);
    const step = this.stats.flies ? KEEP : (state.field.next.get(keyOf(cellAt(this.pos))) ?? KEEP);
    const seek = centre(step).sub(this.pos).unit().scale(this.speed).sub(this.vel);
    this.vel = this.vel.add(seek.scale(6).add(this.flock()).scale(dt)).limit(this.speed * 1.15);
    this.move(this.vel.scale(dt));

    this.root.x = this.pos.x;
    this.root.y = this.pos.y;
    this.sprite.angulo = this.vel.angle;
    this.sprite.color = this.effects.has("slow") ? "#8fd8ff" : "#ffffff";
    if (this.pos.dist(GOAL) < 0.6) this.breach();
  }

  /** Boids: separation, alignment and cohesion among those on the same level. */
  private flock() {
    const mates = state.crowd
      .near(this.pos, this.stats.flies ? 1 : 0.6)
      .filter((c) => c !== this && c.stats.flies === this.stats.flies);
    if (mates.length === 0) return Vec2.ZERO;
    let apart = Vec2.ZERO,
      heading = Vec2.ZERO,
      middle = Vec2.ZERO;
    for (const mate of mates) {
      const away = this.pos.sub(mate.pos);
      const overlap = 1 - away.length / (this.stats.radius + mate.stats.radius + 0.08);
      if (overlap > 0)
        apart = apart.add(away.unit().scale((overlap * mate.stats.radius) / this.stats.radius));
      heading = heading.add(mate.vel);
      middle = middle.add(mate.pos);
    }
    const align = heading.scale(1 / mates.length).sub(this.vel);
    const gather = middle.scale(1 / mates.length).sub(this.pos);
    return apart
      .scale(22)
      .add(align.scale(0.8))
      .add(gather.scale(this.stats.flies ? 3 : 0.5));
  }

  private move(delta: Vec2) {
    if (this.stats.flies) {
      this.pos = this.pos.add(delta);
      return;
    }
    for (const part of [new Vec2(delta.x, 0), new Vec2(0, delta.y)]) {
      if (state.field.free(cellAt(this.pos.add(part)))) this.pos = this.pos.add(part);
    }
  }

  hurt(amount: number, by: Player) {
    if (!this.alive) return;
    this.setHealth(this.health - Math.max(1, amount - this.stats.armour));
    if (this.health > 0) return;
    by.kills++;
    juego.puntaje += this.stats.bounty;
    for (const player of state.players)
      player.gold += (this.stats.bounty * juego.ajustes.bounty) / state.players.length;
    mundo.particulas({
      ...this.pos,
      color: "#ff8a7a",
      cantidad: 6,
      tamano: 0.1,
      velocidad: 2.5,
      duracion: 0.35,
    });
    this.remove();
  }
  setHealth(value: number) {
    this.health = Math.min(this.maxHealth, value);
    this.bar.visible = this.health < this.maxHealth;
    this.bar.escalaX = Math.max(0, this.health / this.maxHealth);
  }
  private breach() {
    state.lives = Math.max(0, state.lives - this.stats.harm);
    pantalla.camara.sacudir(5, 0.2);
    this.remove();
  }
  private remove() {
    state.creeps.delete(this);
    this.root.quitar();
  }
}

class Healer extends Creep {
  private cooldown = between(0.5, 2);
  override update(dt: number) {
    if ((this.cooldown -= dt) <= 0) {
      this.cooldown = 2;
      for (const mate of state.crowd.near(this.pos, 1.4))
        if (mate.alive && mate.kind !== "boss") mate.setHealth(mate.health + mate.maxHealth * 0.12);
      void ring(this.pos, 1.4, "#3fdc7f");
    }
    super.update(dt);
  }
}

class Boss extends Creep {
  private cooldown = 5;
  private enraged = false;
  override update(dt: number) {
    if (!this.enraged && this.health < this.maxHealth / 2) {
      this.enraged = true;
      this.affect("haste", 1.5, Infinity);
      void banner("The King is enraged!", "#ff5d6c");
    }
    if ((this.cooldown -= dt) <= 0) {
      this.cooldown = this.enraged ? 4 : 6;
      for (const tower of state.towers.values()) if (tower.pos.dist(this.pos) < 2.2) tower.stun(2);
      for (let i = 0; i < 6; i++) spawn("bat", this.pos.add(Vec2.polar(i, 0.5)));
      pantalla.camara.sacudir(8, 0.3);
      void ring(this.pos, 2.2, "#ff3355");
    }
    super.update(dt);
  }
}

export const spawn = (kind: CreepKind, at: Vec2): Creep =>
  new (kind === "boss" ? Boss : kind === "healer" ? Healer : Creep)(kind, at);
