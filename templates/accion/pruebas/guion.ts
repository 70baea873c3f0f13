// The bot: it plays every hero, with the same controls as a person.

import { direccion, distancia, vector } from "greengames/matematicas";

bot.espera({ resultados: ["victoria"], puntajeMinimo: 400, aprobadas: 0.8 });

/** Away from the enemies that are near, and gently back to the middle. */
function escapeFrom(hero: Pieza): Punto {
  let way = vector(-0.08 * hero.x, -0.16 * hero.y);
  for (const enemy of mundo.cercanas(hero, 4.4, "enemy")) {
    way = way.mas(direccion(enemy, hero).por(3 / distancia(hero, enemy)));
  }
  return way;
}

bot.alCuadro(() => {
  for (const [index, hero] of mundo.piezas("hero").entries()) {
    const hands = bot.jugador(index + 1);
    const { x, y } = escapeFrom(hero);
    hands.eje("x", x);
    hands.eje("y", y);
    hands.mantener("disparar");
  }
});

for (;;) {
  await bot.esperarHasta(() => pantalla.buscar("choice"));
  await reloj.esperar(0.8);
  await bot.clic(azar.elegir(pantalla.piezas("choice")));
}
