export class Vec2 {
  static readonly ZERO = new Vec2(0, 0);
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
  static from(p: Punto) {
    return new Vec2(p.x, p.y);
  }
  static polar(angle: number, length = 1) {
    return new Vec2(Math.cos(angle) * length, Math.sin(angle) * length);
  }
  add(o: Vec2) {
    return new Vec2(this.x + o.x, this.y + o.y);
  }
  sub(o: Vec2) {
    return new Vec2(this.x - o.x, this.y - o.y);
  }
  scale(k: number) {
    return new Vec2(this.x * k, this.y * k);
  }
  get length() {
    return Math.hypot(this.x, this.y);
  }
  get angle() {
    return Math.atan2(this.y, this.x);
  }
  dist(o: Vec2) {
    return this.sub(o).length;
  }
  unit() {
    const l = this.length;
    return l > 0 ? this.scale(1 / l) : Vec2.ZERO;
  }
  limit(max: number) {
    const l = this.length;
    return l > max ? this.scale(max / l) : this;
  }
  lerp(o: Vec2, t: number) {
    return this.add(o.sub(this).scale(t));
  }
}
export const clamp = (v: number, lo: number, hi: number) => Math.min(hi, Math.max(lo, v));
export const between = (lo: number, hi: number) => lo + azar.numero() * (hi - lo);
export function turnToward(from: number, to: number, step: number) {
  const delta = Math.atan2(Math.sin(to - from), Math.cos(to - from));
  return from + clamp(delta, -step, step);
}
