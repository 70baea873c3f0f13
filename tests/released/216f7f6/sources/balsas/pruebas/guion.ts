// The bot plays every seat that is taken, each from its own view, slowly enough to be watched.

import type { Move, View } from "../scripts/rules.ts";
import { bestMove } from "../scripts/tactics.ts";

bot.espera({ resultados: ["victoria"], puntajeMinimo: 12, aprobadas: 0.9 });

for (;;) {
  await bot.esperarHasta(() => bot.turno());
  await reloj.esperar(0.5);
  const moves = bot.jugadas<Move>().map(({ accion }) => accion);
  await bot.jugar(bestMove(bot.vista<View>(), moves));
}
