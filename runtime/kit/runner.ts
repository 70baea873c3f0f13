// The controller of a platformer's hero on any map. hero.ts is that of generated levels, whose proofs
// hold for its exact moves alone.

import { AMOUNT, check, checkOptions, FUNCTION, type Kind } from "./checks.ts";
import { Footing } from "./footing.ts";
import type { Postura } from "./hero.ts";
import { acercar, limitar } from "./matematicas.ts";

/** Orders: what the hero is told to do in one frame. */
export interface Ordenes {
  /** Direction: from -1, left, to 1. */
  x: number;
  /** Jump: whether the key is down. It jumps as the key goes down, and higher while it is held. */
  saltar: boolean;
  /** Drop: falls through the one-way platform that it stands on. */
  bajar?: boolean;
}

/** Handling: in metres and seconds. */
export interface Manejo {
  /** Running speed. Default 7. */
  velocidad: number;
  /** Acceleration: on the ground, where it is also the braking. Default 80; ice is about 8. */
  aceleracion: number;
  /** Acceleration in the air. Default 60. */
  aceleracionEnElAire: number;
  /**
   * Jump: the height of a whole jump. Default 3.2. How long it takes depends on `mundo.gravedad`.
   */
  salto: number;
  /** Short hop: letting go of the key leaves this share of a jump's first speed. Default 0.4. */
  corte: number;
  /** Jumps in the air: 1 is a double jump. Default 0. */
  saltosEnElAire: number;
  /** Coyote time: a jump still works this long after leaving a ledge. Default 0.1. */
  gracia: number;
  /** Jump buffer: a jump pressed this long before landing still counts. Default 0.1. */
  anticipo: number;
}

/** Handling options. */
export interface OpcionesDeManejo extends Partial<Manejo> {
  /** Orders: called once a frame. Default: the first player's axis `x` and action `saltar`. */
  ordenes?(): Ordenes;
  /** On jump: called for a jump of its own. */
  alSaltar?(): void;
  /** On landing: called with the speed at which it fell. */
  alAterrizar?(velocidad: number): void;
}

/** Hero. */
export interface Heroe<D = Datos> {
  /** Piece. */
  readonly pieza: Pieza<D>;
  /** Pose: still, running, rising or falling. */
  readonly postura: Postura;
  /** Handling. It can be changed at any time. */
  readonly manejo: Manejo;
  /** Launch: throws it this many metres up, whatever is held, as from a spring or an enemy's head. */
  lanzar(altura: number): void;
}

const USUAL: Manejo = {
  velocidad: 7,
  aceleracion: 80,
  aceleracionEnElAire: 60,
  salto: 3.2,
  corte: 0.4,
  saltosEnElAire: 0,
  gracia: 0.1,
  anticipo: 0.1,
};

const OPTIONS: Record<keyof OpcionesDeManejo, Kind> = {
  velocidad: AMOUNT,
  aceleracion: AMOUNT,
  aceleracionEnElAire: AMOUNT,
  salto: AMOUNT,
  corte: AMOUNT,
  saltosEnElAire: AMOUNT,
  gracia: AMOUNT,
  anticipo: AMOUNT,
  ordenes: FUNCTION,
  alSaltar: FUNCTION,
  alAterrizar: FUNCTION,
};

/** Sums of sixtieths come out a hair over the time that they mean. */
const ROUNDING = 1e-9;

function fromFirstPlayer(): Ordenes {
  return { x: entrada.eje("x"), saltar: entrada.mantenida("saltar") };
}

/**
 * Create hero: makes a box, 0.6 by 0.9 m unless it is given a size, that runs and jumps on the
 * world's clock. It follows slopes of up to 45 degrees, rides lifts, and stands on one-way platforms
 * and on anything else that it collides with. The game may still move or push its piece.
 */
export function crearHeroe<D = Datos>(
  opciones: Omit<OpcionesDePieza<D>, "forma" | "radio" | "puntos" | "cerrada" | "cuerpo" | "padre">,
  manejo: OpcionesDeManejo = {},
): Heroe<D> {
  checkOptions("crearHeroe", manejo, OPTIONS);
  const { ordenes = fromFirstPlayer, alSaltar, alAterrizar } = manejo;
  const handling = { ...USUAL };
  for (const key of Object.keys(USUAL) as (keyof Manejo)[])
    handling[key] = manejo[key] ?? USUAL[key];
  const body = mundo.crear<D>({
    ...{ ancho: 0.6, alto: 0.9, friccion: 0, sinRotacion: true, puedeDormir: false },
    ...opciones,
  });
  const footing = new Footing(body as Pieza);
  const pull = () => mundo.gravedad.y * body.escalaGravedad;
  let pose: Postura = "quieto";
  /** Seconds since it stood, and since the key went down. A jump uses up both. */
  let [sinceGround, sincePress] = [Infinity, Infinity];
  let [airJumps, fallSpeed] = [0, 0];
  let wasHeld = false;
  /** During a jump of its own, the speed to which letting go cuts it. */
  let hopSpeed = Infinity;

  /** Returns the speed. The physics applies a step's gravity before it moves, so half is given back. */
  function takeOff(height: number): number {
    const gravity = Math.abs(pull());
    const speed = Math.sqrt(2 * gravity * height) + (gravity * mundo.ritmo) / 120;
    body.vy = (speed + Math.max(0, footing.carry.y * footing.up)) * footing.up;
    footing.leave();
    [sinceGround, sincePress, hopSpeed] = [Infinity, Infinity, Infinity];
    return speed;
  }

  /** Returns its speed over the ground. */
  function run(way: number, carried: number, dt: number): number {
    const grip = footing.ground ? handling.aceleracion : handling.aceleracionEnElAire;
    const wanted = acercar(body.vx - carried, way * handling.velocidad, grip * dt);
    const speed = wanted === 0 ? 0 : footing.passable(wanted, dt);
    body.vx = speed + footing.carry.x;
    if (way !== 0) body.voltearX = way < 0;
    return speed;
  }

  /** Returns whether it jumps. */
  function jump(isPressed: boolean): boolean {
    const fromGround = sinceGround <= handling.gracia + ROUNDING;
    if (fromGround ? sincePress > handling.anticipo + ROUNDING : !isPressed) return false;
    if (!fromGround && airJumps++ >= handling.saltosEnElAire) return false;
    hopSpeed = takeOff(handling.salto) * handling.corte;
    return true;
  }

  const listener = mundo.alCuadro((dt) => {
    const { x, saltar, bajar } = body.existe ? ordenes() : { x: 0, saltar: false };
    if (!body.existe) return listener.cancelar();
    const isPressed = saltar && !wasHeld;
    wasHeld = saltar;
    sincePress = isPressed ? 0 : sincePress + dt;

    const carriedBefore = footing.ground && footing.carry.x;
    const up = pull() > 0 ? -1 : 1;
    footing.up = up;
    footing.feel(dt);
    const stands = footing.ground !== null;
    const landing = stands && sinceGround > 2 * dt ? fallSpeed : 0;
    sinceGround = stands ? 0 : sinceGround + dt;
    if (stands) [airJumps, hopSpeed] = [0, Infinity];

    const speed = run(limitar(x, -1, 1), stands ? (carriedBefore ?? footing.carry.x) : 0, dt);
    const drops = stands && bajar && footing.dropThrough();
    if (drops) [sinceGround, sincePress] = [Infinity, Infinity];
    const jumps = !drops && jump(isPressed);
    const walks = stands && !drops && !jumps;
    if (walks) footing.follow(speed, pull(), dt);
    else if (body.vy * up <= 0) hopSpeed = Infinity;
    else if (!saltar && body.vy * up > hopSpeed) body.vy = hopSpeed * up;

    fallSpeed = walks ? 0 : -body.vy * up;
    if (walks) pose = x === 0 ? "quieto" : "corre";
    else pose = fallSpeed < 0 ? "sube" : "cae";
    if (landing > 0) alAterrizar?.(landing);
    if (jumps) alSaltar?.();
  });

  return {
    pieza: body,
    manejo: handling,
    get postura() {
      return pose;
    },
    lanzar(altura) {
      check("lanzar", "altura", altura, AMOUNT);
      takeOff(altura);
      airJumps = 0;
    },
  };
}
