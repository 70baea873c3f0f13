// Running and jumping.

import { keepFooting, leaveGround } from "./footing";

/** A jump still works this long after leaving a ledge, or if pressed this long before landing. */
const GRACE_SECONDS = 0.1;
/** The share of the gap to the wanted speed that is closed each frame. */
const GRIP = 0.3;
/** Letting go of the key caps the rise at this speed, in m/s, for a short hop. */
const HOP_SPEED = 6;

function framesFor(hero: Pieza, stands: boolean, way: number): number[] {
  if (!stands) return hero.vy > 0 ? [6] : [7];
  return way === 0 ? [0] : [2, 3, 4, 5];
}

export function createHero(start: Punto): Pieza {
  const hero = mundo.crear({
    nombre: "jugador",
    ...start,
    ancho: 0.6,
    alto: 0.9,
    friccion: 0,
    sinRotacion: true,
    imagen: "heroe.svg",
    escalaX: 1.5,
  });
  let stoodAt = -Infinity;
  let pressedAt = -Infinity;

  juego.alCuadro((dt) => {
    const way = entrada.eje("x");
    hero.vx += (way * juego.ajustes.velocidad - hero.vx) * GRIP;

    const stands = keepFooting(hero, dt);
    if (stands) stoodAt = reloj.ahora;
    if (entrada.pulsada("saltar")) pressedAt = reloj.ahora;
    if (reloj.ahora - Math.min(stoodAt, pressedAt) <= GRACE_SECONDS) {
      leaveGround(hero, juego.ajustes.salto);
      stoodAt = -Infinity;
      pressedAt = -Infinity;
      sonido.tocar("salto.wav", { volumen: 0.35 });
    }
    if (!stands && !entrada.mantenida("saltar")) hero.vy = Math.min(hero.vy, HOP_SPEED);

    if (way !== 0) hero.voltearX = way < 0;
    hero.animar({ fotogramas: framesFor(hero, stands, way), fps: 12 });
  });
  return hero;
}
