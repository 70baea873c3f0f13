// Keeps a box on the ground. Left to the physics, it would slide down slopes when it stands, fly off
// their tops, hop all the way down, and be left behind by a lift.

import { type Vector, vector, velocidadDe } from "./matematicas.ts";

/** The physics keeps bodies this many metres apart. */
const SKIN = 0.015;
/** The least upward part of a floor's normal, as for `enSuelo`: a little over 45 degrees. */
const FLOOR = 0.7;
/** Metres up or down that it follows at any speed. */
const STEP = 0.1;
/** Metres a second that nothing but a push of the game's adds in one frame. */
const LAUNCH = 2;
/** Ground that moves this many metres in one frame has jumped, and takes nobody along. */
const LEAP = 0.5;
/** Deeper than the physics lifts a body back onto a one-way platform. */
const DROP = 0.12;

function accepts(piece: Pieza, other: Pieza): boolean {
  const names = (label: string) => other.es(label);
  const { chocaCon, ignora } = piece;
  return (chocaCon.length === 0 || chocaCon.some(names)) && !ignora.some(names);
}

/** What is under one point of the box's bottom, and how far above its feet. */
interface Floor {
  hit: Impacto;
  x: number;
  rise: number;
}

const risesToward = (floor: Floor, x: number) => floor.hit.normal.x * (x - floor.x) < -1e-6;

/** The top of a slope that rises from one corner and ends before the other, which is at `end`. */
function climb(
  foot: Floor | undefined,
  other: Floor | undefined,
  end: number,
  probe: (x: number) => Floor | undefined,
): Floor | undefined {
  if (!foot || !risesToward(foot, end)) return undefined;
  if (other && other.rise > foot.rise && !risesToward(other, foot.x)) return undefined;
  let [top, beyond] = [foot, end];
  while (Math.abs(beyond - top.x) > SKIN / 2) {
    const middle = (top.x + beyond) / 2;
    const floor = probe(middle);
    if (floor && floor.rise > top.rise && risesToward(floor, end)) top = floor;
    else beyond = middle;
  }
  return top;
}

/** The ground in the frame before: where it was, and how it was taken to move under the feet. */
interface Ride {
  ground: Pieza;
  pose: Pieza["absoluta"];
  feet: Vector;
  velocity: Vector;
  dt: number;
}

export class Footing {
  /** 1 or -1: the y direction against gravity. */
  up = 1;
  /** What it stands on in this frame, and the velocity at which that takes it along. */
  ground: Pieza | null = null;
  carry = vector(0, 0);

  private readonly body: Pieza;
  private ride: Ride | undefined;
  /** Metres by which the ground may be off where it is expected. */
  private slack = 0;
  /** The ground that it was steered along in the last step, and the `vy` that it was left with. */
  private followed: { ground: Pieza; vy: number } | undefined;

  constructor(body: Pieza) {
    this.body = body;
  }

  /** Call it first in each frame. */
  feel(dt: number): void {
    const { body, followed, up } = this;
    this.followed = undefined;
    this.standOn(followed?.ground.existe ? followed.ground : body.suelo, dt);
    const outruns = (vy: number) => (body.vy - vy) * up > LAUNCH;
    if (!followed || !outruns(followed.vy) || !outruns(this.carry.y)) return;
    // A slope that turned it upward is still under it.
    if (!body.enSuelo) this.standOn(null, dt);
  }

  /** `speed`, or as much of it as does not climb a slope that is too steep to stand on. */
  passable(speed: number, dt: number): number {
    const { body, up } = this;
    const [way, half] = [Math.sign(speed), body.ancho / 2];
    const from = vector(body.x, this.feet + SKIN * up);
    const hit = this.cast(from, vector(way * (half + 2 * SKIN) + speed * dt, 0));
    if (!hit || hit.unSentido || hit.pieza.cuerpo === "dinamico") return speed;
    const isSteep = hit.normal.y * up > 0.05 && hit.normal.y * up < FLOOR;
    const room = Math.max(0, hit.distancia - half - 2 * SKIN);
    return isSteep ? way * Math.min(Math.abs(speed), room / dt) : speed;
  }

  /** Sets the `vy` that keeps it on the ground at `speed` along it. `pull` is its gravity. */
  follow(speed: number, pull: number, dt: number): void {
    const { body, carry } = this;
    const [floor] = this.floorsAfter(speed * dt);
    if (!floor) {
      body.vy = carry.y;
      return;
    }
    const ground = floor.hit.pieza;
    const vy = carry.y + (floor.rise / dt) * this.up;
    // The step's gravity is taken off beforehand, unless the ground should feel the weight.
    body.vy = ground.cuerpo === "dinamico" ? vy : vy - pull * dt;
    this.followed = { ground, vy };
  }

  /** Falls through what it stands on, if that is a one-way platform. Returns whether it was. */
  dropThrough(): boolean {
    const { body } = this;
    const floors = this.floorsAfter(0);
    if (floors.length === 0 || !floors.every(({ hit }) => hit.unSentido)) return false;
    body.y -= DROP * this.up;
    body.vy = this.carry.y;
    // A platform holds whatever it already touches. This ends the contact.
    body.sensor = true;
    body.sensor = false;
    return true;
  }

  /** For a jump, which `feel` would not notice if it is gentle. */
  leave(): void {
    this.followed = undefined;
  }

  private get feet(): number {
    return this.body.y - (this.body.alto / 2) * this.up;
  }

  private standOn(ground: Pieza | null, dt: number): void {
    const last = this.ride?.ground === ground ? this.ride : undefined;
    this.ground = ground;
    this.ride = undefined;
    this.carry = vector(0, 0);
    if (!ground) return;

    const pose = ground.absoluta;
    const feet = vector(this.body.x, this.feet);
    const went = last?.feet
      .menos(last.pose)
      .girado(pose.angulo - last.pose.angulo)
      .mas(pose)
      .menos(last.feet);
    const seen = last && went && went.largo < LEAP ? went.por(1 / last.dt) : undefined;
    const own = velocidadDe(ground).mas(vector(pose.y - feet.y, feet.x - pose.x).por(ground.giro));
    // A child's own velocity leaves out that of its parents.
    const velocity = (ground.padre && seen) || own;
    // What the ground did beyond its velocity, as under a tween, is made up for a frame late.
    const missed = last && seen ? seen.menos(last.velocity).por(last.dt) : vector(0, 0);
    this.carry = vector(velocity.x + missed.x / dt, velocity.y);
    this.slack = Math.abs(missed.y) + Math.abs(velocity.y) * dt;
    this.ride = { ground, pose, feet, velocity, dt };
  }

  /** The floors that are near its feet after a run of some metres, highest first. */
  private floorsAfter(run: number): Floor[] {
    const { body, feet, up } = this;
    const reach = Math.abs(run) / FLOOR + STEP + this.slack;
    const probe = (x: number): Floor | undefined => {
      // Beside a peak, the ground is as much lower as the box is wide.
      const hit = this.cast(
        vector(x, feet + reach * up),
        vector(0, -(2 * reach + body.ancho) * up),
      );
      if (!hit || hit.normal.y * up < FLOOR) return undefined;
      return { hit, x, rise: (hit.punto.y + SKIN / hit.normal.y - feet) * up };
    };
    const ends = [-0.5, 0.5].map((side) => body.x + run + side * body.ancho);
    const [left, right] = ends.map(probe);
    // A box stands on one of its corners, unless the ground rises from one to a peak under it.
    const peak = climb(left, right, ends[1], probe) ?? climb(right, left, ends[0], probe);
    return [left, right, peak]
      .filter((floor): floor is Floor => floor !== undefined && floor.rise >= -reach)
      .sort((a, b) => b.rise - a.rise);
  }

  /** A ray that passes through what the body does, if that is not many pieces. */
  private cast(from: Vector, way: Vector): Impacto | null {
    const { body } = this;
    const to = from.mas(way);
    for (let start = from, tries = 0; tries < 4; tries++) {
      const hit = mundo.rayo(start, to, { salvo: body });
      if (!hit) return null;
      if (accepts(body, hit.pieza) && accepts(hit.pieza, body)) {
        return { ...hit, distancia: from.menos(hit.punto).largo };
      }
      // A ray does not hit what it starts inside.
      start = vector(hit.punto).acercado(to, SKIN / 3);
    }
    return null;
  }
}
