// The bar along the top, which every seat sees.

import { fila } from "greengames/interfaz";
import { NIGHT, WAVES } from "./data";
import { players, siege } from "./state";

export function showHud(): void {
  const bar = pantalla.panel({ x: 480, y: 18, ancho: 960, alto: 36, redondeo: 0, color: NIGHT });
  fila(bar, { margen: { x: 12, y: 0 }, separacion: 26, repartir: "inicio" });
  const label = (color = "#ffffff") =>
    pantalla.texto({ padre: bar, tamano: 18, negrita: true, color });
  const [lives, wave] = [label(), label()];
  const purses = players.map((player) => ({ player, purse: label(player.colour) }));
  const warning = label("#ff8a7a");

  juego.alCuadro(() => {
    const count = `${siege.wave}/${WAVES.length}`;
    const wait = Math.ceil(siege.nextWaveAt - mundo.reloj.ahora);
    lives.texto = { es: `Vidas ${siege.lives}`, en: `Lives ${siege.lives}` };
    wave.texto = { es: `Oleada ${count}`, en: `Wave ${count}` };
    for (const { player, purse } of purses) purse.texto = `$${Math.floor(player.gold)}`;
    warning.texto = wait > 0 ? { es: `Vienen en ${wait}`, en: `Next in ${wait}` } : "";
  });
}
