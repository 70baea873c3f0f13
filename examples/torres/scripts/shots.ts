// What towers throw.

import { direccion, distancia, vector, velocidadDe } from "greengames/matematicas";
import { transicion } from "greengames/transiciones";
import { type Creep, creepsNear, hurt } from "./creeps";
import { bolt, ring } from "./effects";

const ARROW_SPEED = 11;
const SHOT = { cuerpo: "ninguno", capa: 6 } as const;

/** It curves toward its target, and hits the first creep that it meets. */
export function shootArrow(from: Punto, target: Creep, damage: number): void {
  sonido.tocar("shoot.wav", { volumen: 0.08 });
  juego.grupo((flight) => {
    const arrow = mundo.crear({
      ...SHOT,
      ...vector(from),
      ancho: 0.35,
      alto: 0.06,
      color: "#ffe9bd",
    });
    const steer = (share: number) => {
      const velocity = velocidadDe(arrow).interpolado(
        direccion(arrow, target).por(ARROW_SPEED),
        share,
      );
      Object.assign(arrow, velocity.comoVelocidad, { angulo: velocity.angulo });
    };
    steer(1);
    mundo.reloj.despues(0.8, () => flight.terminar());
    mundo.alCuadro(() => {
      if (target.existe) steer(0.35);
      const [hit] = creepsNear(arrow, 0.3);
      if (!hit) return;
      flight.terminar();
      hurt(hit, damage);
    });
  });
}

/** It lands on a point, and hurts the walkers within `blast` of it. */
export async function lobShell(
  from: Punto,
  to: Punto,
  damage: number,
  blast = 0.95,
): Promise<void> {
  const shadow = mundo.crear({ ...SHOT, ...vector(from), color: "" });
  const shell = mundo.crear({
    padre: shadow,
    forma: "circulo",
    radio: blast / 8,
    color: "#ff9147",
    borde: "#222",
  });
  await Promise.all([
    transicion(shadow, { x: to.x, y: to.y }, 0.6, { curva: "lineal" }),
    transicion(shell, { y: 0.9 }, 0.3, { vaiven: true }),
  ]);
  shadow.quitar();
  for (const creep of creepsNear(to, blast, "walker")) {
    hurt(creep, damage * (1 - (0.5 * distancia(creep, to)) / blast));
  }
  void ring(to, blast, "#ff9147");
  sonido.tocar("boom.wav", { volumen: 0.2, balance: to.x / 14 });
}

/** It leaps from each creep to the nearest one that it has not struck, weaker each time. */
export function strikeChain(from: Punto, target: Creep, damage: number, links: number): void {
  const chain = [target];
  while (chain.length < links) {
    const next = creepsNear(chain[chain.length - 1], 1.5).find((creep) => !chain.includes(creep));
    if (!next) break;
    chain.push(next);
  }
  void bolt([from, ...chain]);
  sonido.tocar("zap.wav", { volumen: 0.1 });
  for (const [link, creep] of chain.entries()) hurt(creep, damage * 0.85 ** link);
}
