// The bot plays every hero.

import { direccion, distancia, vector } from "greengames/matematicas";
import type { Hero } from "../scripts/heroes";
import type { Upgrade } from "../scripts/upgrades";

bot.espera({ resultados: ["victoria", "derrota"], puntajeMinimo: 500 });

const HOME = { x: 22, y: 15 };
const FAVOURITES = ["shots", "damage", "pierce", "reload", "magnet", "speed"];

function drive(hero: Pieza<Hero>, all: Pieza<Hero>[]): void {
  let way = vector(HOME).menos(hero).por(0.06);
  for (const enemy of mundo.cercanas(hero, 3.4, "enemy")) {
    way = way.mas(direccion(enemy, hero).por(2 / Math.max(0.1, distancia(hero, enemy))));
  }
  const goal = all.find(({ datos }) => datos.health <= 0) ?? mundo.cercanas(hero, 10, "gem").at(0);
  if (goal) way = way.mas(direccion(hero, goal));

  const hands = bot.jugador(hero.datos.seat);
  hands.eje("x", 2 * way.x);
  hands.eje("y", 2 * way.y);
  hands.mantener("esquivar", mundo.cercanas(hero, 1.2, "enemy").length > 0);
}

reloj.cada(0.1, () => {
  const all = mundo.piezas<Hero>("hero");
  for (const hero of all) drive(hero, all);
});

for (;;) {
  await bot.esperarHasta(() => pantalla.buscar("card"));
  await reloj.esperar(0.8);
  const rank = ({ datos }: Pieza<Upgrade>) => FAVOURITES.indexOf(datos.stat);
  const [card] = pantalla.piezas<Upgrade>("card").sort((a, b) => rank(a) - rank(b));
  if (card) await bot.jugador(card.padre?.visiblePara[0] ?? 1).clic(card);
}
