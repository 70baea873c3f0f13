// The bot plays through the same turns as the buttons, slowly enough to be watched.

import type { Action, Table } from "../scripts/rules.ts";
import { weighRace } from "./tactics.ts";

bot.espera({
  resultados: ["victoria"],
  puntajeMinimo: { facil: 150, normal: 100, dificil: 110 },
  aprobadas: 0.9,
});

for (;;) {
  await reloj.esperar(0.7);
  await bot.jugar(weighRace(bot.vista<Table>(), bot.jugadas<Action>(), juego.ajustes));
}
