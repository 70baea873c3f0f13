// Who plays: each seat is worked by its person or, while there is none, by the game.

import type { Body, Intent } from "./fighter.ts";
import { decide } from "./tactics.ts";

const CAST = [
  { name: "Brote", color: "#4ade80" },
  { name: "Chispa", color: "#ff9147" },
  { name: "Gota", color: "#56c7f2" },
  { name: "Grumo", color: "#a78bfa" },
];

const { reflejos, torpeza } = juego.ajustes;

/** As much of a name as fits on the scoreboard. */
const shortened = (name: string) => [...name].slice(0, 8).join("");

export class Seat {
  readonly number: number;
  readonly name: string;
  readonly color: Color;
  wins = 0;
  private readonly controls: Controles;
  /** On a shared keyboard, the others join in by pressing any of their keys. */
  private hasJoined: boolean;
  private plan: Intent = { x: 0, y: 0, whirl: false };
  private nextThought = 0;

  constructor(number: number) {
    this.number = number;
    this.controls = entrada.jugador(number);
    this.name = shortened(this.controls.nombre) || CAST[number - 1].name;
    this.color = CAST[number - 1].color;
    this.hasJoined = number === 1 || entrada.enLinea;
    if (this.hasJoined) return;
    juego.alCuadro(() => {
      const { x, y, whirl } = this.pressed();
      this.hasJoined ||= x !== 0 || y !== 0 || whirl;
    });
  }

  /** Whether a person took it, even one who has dropped out since. */
  get hasOwner(): boolean {
    return this.hasJoined && this.controls.ocupado;
  }

  /** False for a vacant seat, and while its player has dropped out. */
  get isPerson(): boolean {
    return this.hasJoined && this.controls.conectado;
  }

  intentFor(body: Body): Intent {
    if (this.isPerson) return this.pressed();
    if (reloj.ahora >= this.nextThought) {
      this.plan = decide(body, torpeza);
      this.nextThought = reloj.ahora + reflejos * (0.5 + azar.numero());
    }
    return this.plan;
  }

  private pressed(): Intent {
    const { controls } = this;
    return { x: controls.eje("x"), y: controls.eje("y"), whirl: controls.mantenida("voltear") };
  }
}

/** Friends play among themselves. One person alone gets three rivals. */
const numbers = entrada.jugadores.length > 1 ? entrada.jugadores : [1, 2, 3, 4];

export const seats = numbers.map((number) => new Seat(number));
