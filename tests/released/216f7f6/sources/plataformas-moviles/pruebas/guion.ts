// The witness knows when each platform leaves, so the bot waits and boards without ever looking.

import { seguirTestigo } from "greengames/plataformas";
import { level } from "../scripts/nivel.ts";

bot.espera({ puntajeMinimo: { facil: 500, normal: 350, dificil: 150 } });
await seguirTestigo(level);
