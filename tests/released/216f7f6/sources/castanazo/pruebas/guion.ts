// The bot works the first two seats against the game's rivals, so that online tests have inputs
// from both sides. It has the rivals' tactics, with none of their clumsiness.

import type { Fighter } from "../scripts/fighter.ts";
import { decide } from "../scripts/tactics.ts";

bot.espera({ resultados: ["victoria"], aprobadas: 0.8 });

for (;;) {
  for (const body of mundo.piezas<Fighter>("jugador")) {
    if (body.datos.seat > 2) continue;
    const hands = bot.jugador(body.datos.seat);
    const { x, y, whirl } = decide(body, 0);
    hands.eje("x", x);
    hands.eje("y", y);
    hands.mantener("voltear", whirl);
  }
  await bot.esperarCuadros(5);
}
