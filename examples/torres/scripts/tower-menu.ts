// The menu over a tower. It is a group, which ends when a button is pressed or the tower goes.

import { acomodar, columna, fila } from "greengames/interfaz";
import { limitar } from "greengames/matematicas";
import { transicion } from "greengames/transiciones";
import { TOWERS } from "./data";
import { refuse } from "./effects";
import type { Player } from "./state";
import { NO_GOLD, type Tower } from "./towers";

export function openTowerMenu(tower: Tower, player: Player): Grupo {
  const { seat } = player;
  const { kind, level, lot, upgradePrice, resalePrice } = tower;
  const { name } = TOWERS[kind];
  return juego.grupo((menu) => {
    const panel = columna(pantalla.panel({ escala: 0, capa: 10, visiblePara: [seat] }));
    const texto = { es: `${name.es}, nivel ${level}`, en: `${name.en}, level ${level}` };
    pantalla.texto({ padre: panel, texto, tamano: 16 });
    const row = fila({ padre: panel });
    // As a row, a button grows to hold its letters.
    const button = (options: OpcionesDeBoton, act: () => void) => {
      const alPulsar = () => {
        menu.terminar();
        if (tower.base.existe) act();
      };
      fila(pantalla.boton({ ...options, padre: row, ancho: 90, alto: 38, tamano: 15, alPulsar }));
    };
    if (upgradePrice !== null) {
      const texto = { es: `Mejorar $${upgradePrice}`, en: `Upgrade $${upgradePrice}` };
      button({ nombre: `upgrade-${seat}`, texto }, () => {
        if (!tower.upgrade(player)) void refuse(lot, NO_GOLD, seat);
      });
    }
    const sale = { es: `Vender $${resalePrice}`, en: `Sell $${resalePrice}` };
    button({ texto: sale, color: "#a33", activo: tower.owner === player }, () => tower.sell());

    acomodar(panel);
    const { x, y } = pantalla.aPantalla(lot);
    panel.x = limitar(x, panel.ancho / 2, pantalla.ancho - panel.ancho / 2);
    panel.y = y + (y < 200 ? 70 : -70);
    transicion(panel, { escala: 1 }, 0.18, { curva: "retroceso-salida" });
    juego.alCuadro(() => tower.base.existe || menu.terminar());
  });
}
