// The bot. It knows nothing of the map: it runs right, and jumps at walls, gaps and dangers. If you
// draw a level that needs more than that, teach it here.

bot.espera({ resultados: ["victoria"] });

const [hero] = mundo.piezas("jugador");

/** Whether there is ground on a line between two points, given from the hero. */
function ground(from: Punto, to: Punto): boolean {
  const at = ({ x, y }: Punto) => ({ x: hero.x + x, y: hero.y + y });
  return mundo.rayo(at(from), at(to), { etiqueta: "suelo" }) !== null;
}

function mustJump(): boolean {
  const wall = ground({ x: 0, y: 0 }, { x: 1.3, y: 0 });
  const gap = !ground({ x: 0.5, y: 0 }, { x: 0.5, y: -10 });
  const ahead = { x: hero.x + 1, y: hero.y, ancho: 1.6, alto: 0.8, etiqueta: "peligro" };
  return wall || gap || mundo.enZona(ahead).length > 0;
}

bot.eje("x", 1);

while (true) {
  await bot.esperarHasta(() => hero.enSuelo && mustJump());
  // Held for the whole rise, which gives the highest jump.
  await bot.pulsar("saltar", 26);
}
