import type { Creep } from "./creeps";
import { ring } from "./fx";
import { type Player, state } from "./state";
import { Vec2 } from "./vec";

export abstract class Projectile {
  done = false;
  constructor(
    protected pos: Vec2,
    protected damage: number,
    protected owner: Player,
    protected piece: Pieza,
  ) {
    state.projectiles.push(this);
  }
  protected abstract fly(dt: number): void;
  update(dt: number) {
    this.fly(dt);
    if (this.done) return this.piece.quitar();
    this.piece.x = this.pos.x;
    this.piece.y = this.pos.y;
  }
}

export class Arrow extends Projectile {
  private vel: Vec2;
  private life = 0.8;
  constructor(
    from: Vec2,
    private target: Creep,
    damage: number,
    owner: Player,
  ) {
    super(
      from,
      damage,
      owner,
      mundo.crear({
        cuerpo: "ninguno",
        ...from,
        ancho: 0.35,
        alto: 0.06,
        color: "#ffe9bd",
        suave: true,
        capa: 6,
      }),
    );
    this.vel = target.pos.sub(from).unit().scale(11);
  }
  protected fly(dt: number) {
    if (this.target.alive)
      this.vel = this.vel.lerp(this.target.pos.sub(this.pos).unit().scale(11), 0.35);
    this.pos = this.pos.add(this.vel.scale(dt));
    this.piece.angulo = this.vel.angle;
    const hit = state.crowd.near(this.pos, 0.3).find((c) => c.alive);
    hit?.hurt(this.damage, this.owner);
    this.done = hit !== undefined || (this.life -= dt) <= 0;
  }
}

export class Shell extends Projectile {
  private time = 0;
  constructor(
    private from: Vec2,
    private to: Vec2,
    damage: number,
    owner: Player,
    private blast = 0.95,
    private flight = 0.6,
  ) {
    super(
      from,
      damage,
      owner,
      mundo.crear({
        cuerpo: "ninguno",
        forma: "circulo",
        ...from,
        radio: blast / 8,
        color: "#ff9147",
        borde: "#222",
        suave: true,
        capa: 6,
      }),
    );
  }
  protected fly(dt: number) {
    const t = Math.min(1, (this.time += dt) / this.flight);
    this.pos = this.from.lerp(this.to, t).add(new Vec2(0, Math.sin(t * Math.PI) * 0.9));
    if (t < 1) return;
    this.done = true;
    for (const creep of state.crowd.near(this.to, this.blast)) {
      if (!creep.stats.flies)
        creep.hurt(this.damage * (1 - (0.5 * creep.pos.dist(this.to)) / this.blast), this.owner);
    }
    void ring(this.to, this.blast, "#ff9147");
    sonido.tocar("boom.wav", { volumen: 0.2, balance: this.to.x / 14 });
  }
}
