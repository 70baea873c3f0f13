// A bot that plays with the pointer. It traces a few arcs to each grumo with rays, shoots the one
// that gets nearest before it meets the castle, and bursts the acorn as it arrives.

import { distancia } from "greengames/matematicas";
import { FASTEST, flightPoint, GRAVITY, POUCH, SPEED_PER_PIXEL } from "../scripts/ballistics.ts";

bot.espera({
  resultados: ["victoria"],
  puntajeMinimo: { facil: 4000, normal: 5000, dificil: 6000 },
  aprobadas: 0.9,
});

const FLIGHT_SECONDS = [1.2, 1.6, 2, 2.5, 3, 3.6];
const RAYS_PER_ARC = 10;
/** Any point of the screen will do to start a drag. */
const GRIP = { x: 300, y: 250 };

/** A ray has no width, and an acorn does. This is the edge of it that grazes roofs and walls. */
const underside = ({ x, y }: Punto) => ({ x: x - 0.3, y: y - 0.55 });

/** The shot that would reach `target` after `seconds`, and the metres by which it falls short. */
function plan(target: Pieza, wind: number, seconds: number) {
  const velocity = {
    x: (target.x - POUCH.x) / seconds - (wind * seconds) / 2,
    y: (target.y - POUCH.y) / seconds + (GRAVITY * seconds) / 2,
  };
  if (Math.hypot(velocity.x, velocity.y) > FASTEST) return { velocity, miss: Infinity };
  const at = (ray: number) => flightPoint(velocity, wind, (seconds * ray) / RAYS_PER_ARC);
  for (let ray = 0; ray < RAYS_PER_ARC; ray++) {
    const [from, to] = [at(ray), at(ray + 1)];
    const hit = mundo.rayo(underside(from), underside(to)) ?? mundo.rayo(from, to);
    if (hit) return { velocity, miss: distancia(hit.punto, target) };
  }
  return { velocity, miss: 0 };
}

async function shoot(velocity: Punto): Promise<void> {
  bot.apuntar(GRIP, true);
  const steps = 30;
  for (let step = 1; step <= steps; step++) {
    await bot.esperarCuadros(1);
    const pixels = step / steps / SPEED_PER_PIXEL;
    bot.apuntar({ x: GRIP.x - velocity.x * pixels, y: GRIP.y + velocity.y * pixels });
  }
  await reloj.esperar(0.3);
  bot.soltar();
}

function nearGrumo(acorn: Pieza): boolean {
  return mundo
    .piezas("grumo")
    .some((grumo) => distancia(acorn, grumo) < juego.ajustes.alcance - 0.2);
}

for (;;) {
  await bot.esperarHasta(() => bot.leer("apuntando") && mundo.buscar("grumo"));
  const wind = bot.leer<number>("viento");
  const plans = mundo
    .piezas("grumo")
    .flatMap((grumo) => FLIGHT_SECONDS.map((seconds) => plan(grumo, wind, seconds)));
  await shoot(plans.reduce((a, b) => (b.miss < a.miss ? b : a)).velocity);

  await bot.esperarHasta(() => mundo.buscar("bellota"));
  const [acorn] = mundo.piezas("bellota");
  await bot.esperarHasta(() => !acorn.existe || nearGrumo(acorn) || acorn.contactos().length > 0);
  if (acorn.existe) await bot.pulsar("disparar");
}
