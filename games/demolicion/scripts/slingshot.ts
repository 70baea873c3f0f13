// Aiming, by dragging anywhere on the screen or with the two axes.

import { limitar, polar } from "greengames/matematicas";
import { FASTEST, flightPoint, POUCH, SLOWEST, SPEED_PER_PIXEL } from "./ballistics.ts";

/** Radians and m/s. They stay from shot to shot, so that a near miss is easy to correct. */
let angle = 0.7;
let speed = 16;

mundo.crear({
  cuerpo: "ninguno",
  x: POUCH.x,
  y: 2,
  ancho: 2.2,
  alto: 4.4,
  imagen: "tirachinas.svg",
  capa: 1,
});
mundo
  .crear({ cuerpo: "ninguno", x: 2, y: 1.2, ancho: 2.4, alto: 2.4, imagen: "heroe.svg", capa: 1 })
  .animar({ fotogramas: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], fps: 5 });
const bands = [-0.72, 0.72].map((offset) => ({
  fork: POUCH.x + offset,
  band: mundo.crear({ cuerpo: "ninguno", alto: 0.16, color: "#f6f1df", capa: 1 }),
}));
const loaded = mundo.crear({
  cuerpo: "ninguno",
  ancho: 1.2,
  alto: 1.2,
  imagen: "bellota.svg",
  capa: 2,
});
const guide = Array.from({ length: juego.ajustes.puntosDeGuia }, () =>
  mundo.crear({ forma: "circulo", cuerpo: "ninguno", radio: 0.13, color: "#f6f1dfbb", capa: 2 }),
);

const velocity = () => polar(angle, speed);

/** Lets the player aim, and yields the velocity of the shot. */
export function aim(wind: number): Promise<Punto> {
  let grip: Punto | null = null;
  draw(wind, true);

  return new Promise((resolve) => {
    const aiming = juego.alCuadro((dt) => {
      const { puntero } = entrada;
      const before = { angle, speed };
      let fire = entrada.pulsada("disparar");
      angle += 0.6 * entrada.eje("angulo") * dt;
      speed += 7 * entrada.eje("fuerza") * dt;

      if (puntero.pulsado) grip = { x: puntero.x, y: puntero.y };
      if (grip) {
        // The shot goes against the drag. The screen's y points down, and the world's up.
        const [x, y] = [grip.x - puntero.x, puntero.y - grip.y];
        const pull = Math.hypot(x, y) * SPEED_PER_PIXEL;
        // A tap, or a drag brought back to its start, shoots nothing.
        if (pull >= SLOWEST) {
          angle = Math.atan2(y, x);
          speed = pull;
          fire ||= puntero.soltado;
        }
        if (puntero.soltado) grip = null;
      }

      angle = limitar(angle, -0.3, 1.45);
      speed = limitar(speed, SLOWEST, FASTEST);
      if (fire || angle !== before.angle || speed !== before.speed) draw(wind, !fire);
      if (fire) {
        aiming.cancelar();
        resolve(velocity());
      }
    });
  });
}

function draw(wind: number, ready: boolean): void {
  const shot = velocity();
  const stretch = ready ? 0.09 : 0;
  Object.assign(loaded, {
    x: POUCH.x - stretch * shot.x,
    y: POUCH.y - stretch * shot.y,
    visible: ready,
  });
  for (const { fork, band } of bands) {
    const [dx, dy] = [loaded.x - fork, loaded.y - POUCH.y];
    band.x = fork + dx / 2;
    band.y = POUCH.y + dy / 2;
    band.ancho = Math.max(0.1, Math.hypot(dx, dy));
    band.angulo = Math.atan2(dy, dx);
  }
  guide.forEach((dot, index) => {
    Object.assign(dot, flightPoint(shot, wind, 0.08 * (index + 1)), { visible: ready });
  });
}
