// The view stays inside its limits.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, logOf } from "./scripted.mjs";

test("no zoom, turn, assignment or target takes any seat's view outside its limits", async () => {
  const [[outside]] = await logOf(async () => {
    const any = (low, high) => low + (high - low) * azar.numero();
    const limites = { izquierda: 0, derecha: 100, abajo: 0, arriba: 60 };
    const target = () =>
      mundo.crear({ cuerpo: "ninguno", x: any(-9, 109), y: any(-9, 69), vx: any(-90, 90) });
    const cameras = [pantalla.camara, pantalla.camaraDe(2), pantalla.camaraDe(3)];
    const corners = [0, 960].flatMap((x) => [0, 540].map((y) => ({ x, y })));
    let outside = 0;
    const look = () => {
      const seen = cameras.flatMap((camera) => corners.map((corner) => camera.aMundo(corner)));
      for (const { x, y } of [...seen, entrada.jugador(2).puntero.enMundo]) {
        outside = Math.max(outside, -x, -y, x - 100, y - 60);
      }
    };
    pantalla.camara.seguir(target(), { limites });
    for (let i = 0; i < 150; i++) {
      const camera = azar.elegir(cameras);
      azar.elegir([
        () => Object.assign(camera, { zoom: any(19, 90) }),
        () => Object.assign(camera, { angulo: any(-7, 7) }),
        () => Object.assign(camera, { x: any(-200, 200), y: any(-200, 200) }),
        () => camera.seguir(azar.elegir([target(), null]), { limites, suavizado: any(0, 0.99) }),
        () => mundo.piezas().at(-1)?.quitar(),
      ])();
      look();
      await reloj.esperar(0);
      look();
    }
    log(outside);
  });
  assertNear(outside, 0, 1e-9);
});

test("limits centre a view that is larger, mind no order of assignments, and can be lifted", async () => {
  const logged = await logOf(async () => {
    const camera = pantalla.camara;
    camera.seguir(null, { limites: { izquierda: 0, derecha: 100, abajo: 0, arriba: 10 } });
    log(camera.x, camera.y);
    Object.assign(camera, { x: 5, y: 7, zoom: 120 });
    await reloj.esperar(0);
    log(camera.x, camera.y);
    camera.seguir(null);
    camera.x = -50;
    log(camera.x);
  });
  assert.deepEqual(logged, [[12, 5], [5, 7], [-50]]);
});
