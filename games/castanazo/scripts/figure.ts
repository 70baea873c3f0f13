// All that is drawn of a fighter. The parts are children of its body, and so go where it goes.

import type { Body } from "./fighter.ts";
import { COLOR, fade, frameOf, POSE, THING, thing } from "./look.ts";
import type { Seat } from "./seats.ts";
import { DIZZY_SECONDS } from "./tactics.ts";

/** A fighter reddens with each bump. */
const BRUISES = ["#ffffff", "#ffe4e0", "#ffc6c0", "#ffa6a0", "#ff8484"];

export function createFigure(padre: Body, seat: Seat) {
  const me = padre.datos;
  const arrow = thing(THING.arrow, 2.6, { padre, color: seat.color });
  const look = { imagen: "personajes.svg", ancho: 2, alto: 2, y: 0.22, ordenY: true };
  const sprite = mundo.crear({ ...look, padre });
  const stars = thing(THING.star, 1.5, { padre, y: 0.9, escalaY: 0.6, capa: 2 });
  // Online, each page marks its own player. On one device, all the people are marked.
  const tag = mundo.texto({
    padre,
    y: 1.55,
    texto:
      entrada.enLinea || entrada.jugadores.length === 1 ? { es: "Tú", en: "You" } : `${me.seat}`,
    visiblePara: entrada.enLinea ? [me.seat] : [],
    tamano: 0.8,
    negrita: true,
    color: seat.color,
    borde: COLOR.night,
    grosor: 0.1,
    capa: 3,
  });

  return {
    show(aim: number, power: number): void {
      const pose = me.dazed > 0 ? POSE.dazed : me.whirled > 0 ? POSE.fierce : POSE.calm;
      const isNearlyDizzy = me.whirled > DIZZY_SECONDS - 0.7;
      sprite.fotograma = frameOf(me.seat, pose);
      sprite.color = BRUISES[Math.min(me.bumps, BRUISES.length - 1)];
      sprite.opacidad = me.spared % 0.3 > 0.15 ? 0.6 : 1;
      sprite.voltearX = Math.cos(aim) < -0.1;
      sprite.angulo = isNearlyDizzy ? 0.25 * Math.sin(30 * me.whirled) : -0.03 * padre.vx;
      arrow.visible = seat.isPerson || me.whirled > 0;
      arrow.angulo = aim;
      arrow.escala = 1 + 0.6 * power;
      stars.visible = me.dazed > 0 || isNearlyDizzy;
      tag.visible = seat.isPerson;
    },
    sink(): void {
      Object.assign(sprite, { padre: null, fotograma: frameOf(me.seat, POSE.dazed), giro: 5 });
      fade(sprite, -0.6);
    },
  };
}
