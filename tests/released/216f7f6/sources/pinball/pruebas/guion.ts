// Three sequences at once: one finger for each flipper, and one for the launcher.

bot.espera({ resultados: ["victoria"], puntajeMinimo: juego.ajustes.meta, aprobadas: 0.9 });

/** Seconds that a flipper takes to meet the ball. */
const LEAD = 0.04;

/** Whether a falling ball is about to be over the flipper, at least `reach` metres from its hinge. */
function inReach(ball: Pieza, flipper: Pieza, reach: number): boolean {
  const along = (ball.x + LEAD * ball.vx - flipper.x) * -Math.sign(flipper.x);
  const above = ball.y + LEAD * ball.vy - (flipper.y - along / 2);
  return ball.vy < 1 && along > reach && along < 2.2 && above < 0.55;
}

async function work(action: string): Promise<void> {
  const [flipper] = mundo.piezas(action);
  for (;;) {
    // Striking at a different point each time sends the ball all over the table.
    const reach = 0.55 + 0.6 * azar.numero();
    await bot.esperarHasta(() =>
      mundo.piezas("bola").some((ball) => inReach(ball, flipper, reach)),
    );
    await bot.pulsar(action, 7);
  }
}

void work("izquierda");
void work("derecha");
for (;;) {
  await bot.esperarHasta(() => bot.leer("esperando"));
  await reloj.esperar(0.8);
  await bot.pulsar("lanzar");
}
