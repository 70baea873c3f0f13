// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "actualizar-un-paquete": (v: { juego: string }) =>
    `--actualizar necesita la carpeta del juego, y ${v.juego} es un paquete`,
  "bot-derrotado": () =>
    'el bot perdio la partida. Si es lo que debe pasar, declaralo con bot.espera({ resultados: ["derrota"] })',
});
