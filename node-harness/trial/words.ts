// The words of this folder's errors, by `motivo`.

import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "actualizar-un-paquete": (v: { juego: string }) =>
    `--actualizar necesita la carpeta del juego, y ${v.juego} es un paquete`,
  "fuera-de-referencia": (v: { archivo: string; antes: string; ahora: string }) =>
    `la partida ya no es la de ${v.archivo}. Si el cambio es a proposito, usa probar --actualizar\n  antes: ${v.antes}\n  ahora: ${v.ahora}`,
  "referencia-de-otras-reglas": (v: { archivo: string; reglas: number }) =>
    `${v.archivo} es de las reglas ${v.reglas}, y con ellas se cumple. Renuevala con probar --actualizar`,
  "bot-derrotado": () =>
    'el bot perdio la partida. Si es lo que debe pasar, declaralo con bot.espera({ resultados: ["derrota"] })',
});
