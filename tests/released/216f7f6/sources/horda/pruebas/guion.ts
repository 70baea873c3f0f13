// The bot plays every hero.

import { distance, nearest, placeOf } from "../scripts/geometry";
import type { Hero } from "../scripts/heroes";
import type { Upgrade } from "../scripts/upgrades";

bot.espera({ resultados: ["victoria", "derrota"], puntajeMinimo: 500 });

const HOME = { x: 22, y: 15 };
const FAVOURITES = ["shots", "damage", "pierce", "reload", "magnet", "speed"];

function drive(hero: Pieza<Hero>, all: Pieza<Hero>[]): void {
  const place = placeOf(hero);
  const near = (etiqueta: string, radio: number) => mundo.enZona({ ...place, radio, etiqueta });
  let [x, y] = [0.06 * (HOME.x - place.x), 0.06 * (HOME.y - place.y)];
  const pull = (toward: Punto, strength: number) => {
    const gap = Math.max(0.1, distance(place, toward));
    x += (strength * (toward.x - place.x)) / gap;
    y += (strength * (toward.y - place.y)) / gap;
  };
  for (const enemy of near("enemy", 3)) pull(enemy, -2 / distance(place, enemy));
  const goal = all.find(({ datos }) => datos.health <= 0) ?? nearest(place, near("gem", 10));
  if (goal) pull(goal, 1);

  const hands = bot.jugador(hero.datos.seat);
  hands.eje("x", 2 * x);
  hands.eje("y", 2 * y);
  hands.mantener("esquivar", near("enemy", 0.8).length > 0);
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
