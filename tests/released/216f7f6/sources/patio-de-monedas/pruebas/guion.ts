// A bot as a plain sequence: walk to each coin, and let the beetles pass before crossing their lanes.

bot.espera({ resultados: ["victoria"], puntajeMinimo: { facil: 2, normal: 6, dificil: 10 } });

/** Metres from the middle of a lane at which no beetle can reach. */
const KERB = 1.4;

const [hero] = mundo.piezas("jugador");
const beetles = mundo.piezas("escarabajo");

/** Whether a beetle is far from the hero's row, and will still be far in half a second. */
function outOfTheWay(beetle: Pieza): boolean {
  const now = beetle.y - hero.y;
  const soon = now + beetle.vy / 2;
  return Math.min(now, soon) > 1.3 || Math.max(now, soon) < -1.3;
}

for (const coin of mundo.piezas("moneda")) {
  // It may have been picked up on the way to another.
  if (!coin.existe) continue;
  const goal = { x: coin.x, y: coin.y };
  const way = Math.sign(goal.x - hero.x);
  const lanes = new Set(beetles.map(({ x }) => x).filter((x) => (x - hero.x) * (x - goal.x) < 0));
  for (const lane of [...lanes].sort((a, b) => way * (a - b))) {
    await bot.irA(hero, { x: lane - way * KERB, y: (hero.y + goal.y) / 2 });
    await bot.esperarHasta(() => beetles.filter(({ x }) => x === lane).every(outOfTheWay));
    await bot.irA(hero, { x: lane + way * KERB, y: hero.y });
  }
  if (coin.existe) await bot.irA(hero, coin);
}
