// A generated level comes with its witness: the moves that solve it. The bot only presses their keys.

import { seguirTestigo } from "greengames/plataformas";
import { level } from "../scripts/nivel.ts";

bot.espera({ puntajeMinimo: { facil: 450, normal: 400, dificil: 400 } });
await seguirTestigo(level);
