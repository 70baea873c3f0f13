// One fighter, for one round: skating, whirling, throwing and being hit.

import { anguloHacia, giroEntre, polar } from "greengames/matematicas";
import { type Conker, createConker } from "./conker.ts";
import { createFigure } from "./figure.ts";
import { sinkOffIce } from "./floe.ts";
import { COLOR } from "./look.ts";
import { type Seat, seats } from "./seats.ts";
import { DIZZY_SECONDS, FULL_POWER_SECONDS, REACH } from "./tactics.ts";

/** What a person, a rival or the bot wants in this frame. */
export interface Intent {
  x: number;
  y: number;
  whirl: boolean;
}

/** The `datos` of a fighter, which the rivals and the bot read too. Times are seconds. */
export interface Fighter {
  seat: number;
  /** Blows taken in this round. Each one makes the next send it further. */
  bumps: number;
  whirled: number;
  dazed: number;
  /** Until it can be hit again. */
  spared: number;
  /** Until a thrown conker can be whirled again. */
  reload: number;
}

export type Body = Pieza<Fighter>;

/** Metres a second, squared. */
const PUSH = { free: 17, whirling: 11 };
const RELOAD_SECONDS = 0.7;
const SPARED_SECONDS = 0.9;
const FLIGHT_SECONDS = 0.35;
/** A throw goes to a rival who is within this angle of the aim, so eight directions are enough. */
const AIM_HELP = 0.5;
/** Metres a second, under which a conker only nudges. */
const SOFTEST_BLOW = 4;
const POINTS_PER_BLOW = 10;

export function createFighter(seat: Seat, start: Punto): void {
  const me: Fighter = { seat: seat.number, bumps: 0, whirled: 0, dazed: 0, spared: 0, reload: 0 };
  const body = mundo.crear({
    ...start,
    nombre: "jugador",
    forma: "circulo",
    radio: 0.62,
    rebote: 0.6,
    amortiguacion: 2.8,
    sinRotacion: true,
    color: "",
    datos: me,
  });
  const conker = createConker(body, seat.number, seat.color);
  const figure = createFigure(body, seat);
  let aim = anguloHacia(start, { x: 0, y: 0 });
  figure.show(aim, 0);

  const living = mundo.alCuadro((dt) => {
    const { x, y, whirl } = seat.intentFor(body);
    const tilt = Math.min(1, Math.hypot(x, y));
    const power = Math.min(1, me.whirled / FULL_POWER_SECONDS);
    me.dazed = Math.max(0, me.dazed - dt);
    me.spared = Math.max(0, me.spared - dt);
    me.reload = Math.max(0, me.reload - dt);

    if (tilt > 0.2 && me.dazed === 0) {
      aim = Math.atan2(y, x);
      const push = body.masa * tilt * (me.whirled > 0 ? PUSH.whirling : PUSH.free);
      body.aplicarFuerza(push * Math.cos(aim), push * Math.sin(aim));
    }

    if (whirl && me.dazed === 0 && me.reload === 0) keepWhirling(power, dt);
    else if (me.whirled > 0) release(power);
    else if (me.reload < RELOAD_SECONDS - FLIGHT_SECONDS) conker.trail();
    figure.show(me.whirled > 0 ? anguloHacia(body, target()) : aim, power);
  });

  function keepWhirling(power: number, dt: number): void {
    if (me.whirled === 0) sonido.tocar("giro.wav", { volumen: 0.2 });
    me.whirled += dt;
    conker.whirl(power);
    if (me.whirled > DIZZY_SECONDS) daze(0.9);
  }

  function release(power: number): void {
    conker.throwAt(target(), power);
    me.whirled = 0;
    me.reload = RELOAD_SECONDS;
    sonido.tocar("lanzar.wav", { volumen: 0.35, tono: 1 + power / 2 });
  }

  function target(): Punto {
    const isInSight = (rival: Pieza) =>
      Math.abs(giroEntre(aim, anguloHacia(body, rival))) < AIM_HELP;
    return mundo.cercanas(body, REACH, "jugador").find(isInSight) ?? polar(aim, REACH).mas(body);
  }

  function daze(seconds: number): void {
    me.dazed = seconds;
    me.whirled = 0;
  }

  body.alTocar<Conker>("castana", ({ datos: blow }, { normal, velocidad, punto }) => {
    if (!blow.isLive || velocidad < SOFTEST_BLOW || me.spared > 0) return;
    const impulse = body.masa * velocidad * (0.2 + 0.17 * me.bumps);
    body.aplicarImpulso(-normal.x * impulse, -normal.y * impulse);
    me.bumps += 1;
    me.spared = SPARED_SECONDS;
    daze(0.45);
    if (seats.some((each) => each.number === blow.owner && each.isPerson)) {
      juego.puntaje += POINTS_PER_BLOW;
    }
    sonido.tocar("golpe.wav", { volumen: 0.6, tono: 0.9 + me.bumps / 10 });
    mundo.particulas({ ...punto, color: COLOR.gold, cantidad: 14, tamano: 0.2, velocidad: 7 });
    pantalla.camara.sacudir(Math.min(8, velocidad / 3), 0.15);
  });

  conker.piece.alTocar((other, { velocidad }) => {
    if (velocidad > SOFTEST_BLOW && !other.es("jugador"))
      sonido.tocar("madera.wav", { volumen: 0.4 });
  });

  sinkOffIce(body, () => {
    living.cancelar();
    conker.piece.quitar();
    figure.sink();
  });
}
