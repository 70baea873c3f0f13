// The character controller. The validator's moves are traced for exactly this one: its box, speed
// set at once from the keys, and a jump of one fixed height. Change any of these and a witness
// proves nothing.

import { centro, framesPerTick, ROCK, SWITCH, tileAt, upOn } from "./cells.ts";
import { layerTag } from "./terrain.ts";

const WIDTH = 0.6;
const HEIGHT = 0.8;
/** A jump still works this many frames after leaving a ledge. */
const LEDGE_FRAMES = 5;
/** A key pressed this many frames too early still counts. */
const EARLY_FRAMES = 7;
/** For this many frames after taking off, the physics may still report the old floor. */
const TAKE_OFF_FRAMES = 3;
/** How far beside the hero a switch can be worked, in metres. */
const ARM = 0.8;

/** Pose: still, running, rising or falling. */
export type Postura = "quieto" | "corre" | "sube" | "cae";
export type Deed = "jumped" | "landed" | "switched" | undefined;

export class Hero {
  readonly piece: Pieza;
  layer = 0;
  pose: Postura = "quieto";
  private readonly level: Nivel;
  private readonly jumpSpeed: number;
  private readonly gravity: number;
  // Each counts frames of the world's time down to 0.
  private footing = 0;
  private takingOff = 0;
  private wantsJump = 0;
  private wantsSwitch = 0;

  constructor(level: Nivel, look: Partial<Aspecto> = {}) {
    this.level = level;
    // The jump peaks half a cell above `salto`, and is level again `alcance` cells further on.
    const apex = level.perfil.salto + 0.5;
    const seconds = (level.perfil.alcance * framesPerTick(level)) / 60;
    this.gravity = (8 * apex) / (seconds * seconds);
    this.jumpSpeed = (4 * apex) / seconds;
    mundo.gravedad = { x: 0, y: -this.gravity };
    this.piece = mundo.crear({
      ...look,
      nombre: "jugador",
      ancho: WIDTH,
      alto: HEIGHT,
      friccion: 0,
      sinRotacion: true,
      puedeDormir: false,
    });
    this.standAt({ ...level.inicio, capa: 0 });
  }

  standAt(place: LugarDeNivel): void {
    this.enter(place.capa);
    const { x, y } = centro(place);
    // Bodies at rest keep a gap of 0.015 m.
    const drop = this.up * ((1 - HEIGHT) / 2 - 0.015);
    Object.assign(this.piece, { x, y: y - drop, vx: 0, vy: 0 });
    this.footing = LEDGE_FRAMES;
    this.wantsJump = 0;
    this.wantsSwitch = 0;
  }

  /** One frame of the axis `x` and the actions `saltar` and, where there are layers, `cambiar`. */
  steer(): Deed {
    const { piece, level } = this;
    const pace = mundo.ritmo;
    const floor = this.takingOff > 0 ? null : piece.suelo;
    const landed = floor !== null && this.footing === 0;
    this.takingOff = Math.max(0, this.takingOff - pace);
    this.footing = floor ? LEDGE_FRAMES : Math.max(0, this.footing - pace);
    this.wantsJump = entrada.pulsada("saltar") ? EARLY_FRAMES : Math.max(0, this.wantsJump - pace);
    const switches = level.mecanica !== "ninguna" && entrada.pulsada("cambiar");
    this.wantsSwitch = switches ? EARLY_FRAMES : Math.max(0, this.wantsSwitch - pace);

    const direction = entrada.eje("x");
    piece.vx = direction * level.perfil.velocidad;
    if (floor?.es("plataforma")) {
      piece.vx += floor.vx;
      piece.vy = floor.vy;
    }
    if (direction !== 0) piece.voltearX = direction < 0;
    if (this.footing > 0) this.pose = direction === 0 ? "quieto" : "corre";
    else this.pose = piece.vy * this.up > 0 ? "sube" : "cae";

    if (this.footing > 0 && this.wantsSwitch > 0 && this.canSwitch()) {
      this.enter(1 - this.layer);
      this.takeOff(0);
      return "switched";
    }
    if (this.footing > 0 && this.wantsJump > 0) {
      // The physics applies a step's gravity before it moves: half of that is given back here.
      this.takeOff(this.jumpSpeed + (this.gravity / 120) * pace);
      return "jumped";
    }
    return landed ? "landed" : undefined;
  }

  private get up(): number {
    return upOn(this.level, this.layer);
  }

  private canSwitch(): boolean {
    const { x, y } = this.piece;
    const finds = (tile: string, layer: number, reach: number) =>
      [-reach, 0, reach].some((dx) => tileAt(this.level, layer, x + dx, y) === tile);
    return finds(SWITCH, this.layer, ARM) && !finds(ROCK, 1 - this.layer, WIDTH / 2 - 0.02);
  }

  private enter(layer: number): void {
    this.layer = layer;
    this.piece.ignora = [layerTag(1 - layer)];
    this.piece.escalaGravedad = this.up;
    this.piece.voltearY = this.up < 0;
  }

  private takeOff(speed: number): void {
    this.piece.vy = speed * this.up;
    this.takingOff = TAKE_OFF_FRAMES;
    this.footing = 0;
    this.wantsJump = 0;
    this.wantsSwitch = 0;
  }
}
