import { anguloHacia, polar, vector } from "greengames/matematicas";
import { type Enemy, hit } from "./enemies";
import { type Hero, heroes, isInPlay } from "./heroes";

const RANGE = 9;
const SEED_SPEED = 12;
/** Radians between the seeds of a volley. */
const SPREAD = 0.16;

function shoot(hero: Pieza<Hero>, angle: number): void {
  const seed = mundo.crear({
    datos: { hitsLeft: hero.datos.pierce },
    forma: "circulo",
    radio: 0.14,
    ...vector(hero),
    ...polar(angle, SEED_SPEED).comoVelocidad,
    angulo: angle,
    sensor: true,
    chocaCon: ["enemy", "rock"],
    imagen: "iconos.svg",
    fotograma: 6,
    escala: 2.2,
    capa: 2,
  });
  seed.alTocar("rock", () => seed.quitar());
  seed.alTocar<Enemy>("enemy", (enemy) => {
    hit(enemy, hero.datos.damage);
    if (--seed.datos.hitsLeft === 0) seed.quitar();
  });
  mundo.reloj.despues(RANGE / SEED_SPEED, () => seed.quitar());
}

/** The pointer while it is down, and otherwise the nearest enemy. */
function targetOf(hero: Pieza<Hero>): Punto | undefined {
  const { mantenido, enMundo } = entrada.jugador(hero.datos.seat).puntero;
  if (mantenido) return enMundo;
  return mundo.cercanas(hero, RANGE, "enemy").at(0);
}

export function fireWeapons(): void {
  mundo.alCuadro(() => {
    for (const hero of heroes().filter(isInPlay)) {
      const { loadedAt, reload, shots } = hero.datos;
      const target = mundo.reloj.ahora >= loadedAt && targetOf(hero);
      if (!target) continue;
      hero.datos.loadedAt = mundo.reloj.ahora + reload;
      for (let shot = 0; shot < shots; shot++) {
        shoot(hero, anguloHacia(hero, target) + SPREAD * (shot - (shots - 1) / 2));
      }
    }
  });
}
