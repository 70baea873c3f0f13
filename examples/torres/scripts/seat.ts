// One seat's cursor, and what its presses on the board do.

import { vector } from "greengames/matematicas";
import { isVacant, lotAt } from "./board";
import { TOWERS } from "./data";
import { refuse } from "./effects";
import { createShop } from "./shop";
import { lobShell } from "./shots";
import { type Player, players, siege } from "./state";
import { createToolbar } from "./toolbar";
import { openTowerMenu } from "./tower-menu";
import { build, towerOn } from "./towers";

const METEOR_BLAST = 2;

export function seatPlayer(player: Player): void {
  const { seat, colour } = player;
  const controls = entrada.jugador(seat);
  const toolbar = createToolbar(seat, createShop(player));
  const cursor = mundo.crear({
    cuerpo: "ninguno",
    color: "",
    borde: colour,
    grosor: 0.07,
    redondeo: 0.15,
    capa: 8,
  });
  const reach = mundo.crear({
    padre: cursor,
    forma: "circulo",
    color: "#ffffff14",
    borde: "#ffffff55",
    visiblePara: [seat],
  });
  let menu: Grupo | undefined;

  function reachOn(lot: Paso): number {
    const { tool } = toolbar;
    if (tool === "meteor") return METEOR_BLAST;
    return towerOn(lot)?.range ?? (tool && isVacant(lot) ? TOWERS[tool].range : 0);
  }

  function press(lot: Paso): void {
    const tower = towerOn(lot);
    if (menu?.activo) {
      menu.terminar();
    } else if (toolbar.tool === "meteor") {
      void lobShell(vector(-3, 9).mas(lot), lot, 90 + 15 * siege.wave, METEOR_BLAST);
      toolbar.meteorAt = mundo.reloj.ahora + 10 * players.length;
      toolbar.tool = null;
    } else if (tower) {
      menu = openTowerMenu(tower, player);
    } else if (toolbar.tool) {
      const objection = build(toolbar.tool, lot, player);
      if (objection) void refuse(lot, objection, seat);
    }
  }

  juego.alCuadro(() => {
    if (controls.pulsada("cancel")) {
      toolbar.tool = null;
      menu?.terminar();
    }
    const { enInterfaz, enMundo, pulsado } = controls.puntero;
    const lot = controls.conectado && !enInterfaz ? lotAt(enMundo) : null;
    cursor.visible = lot !== null;
    if (!lot) return;
    Object.assign(cursor, vector(lot));
    reach.radio = reachOn(lot);
    if (pulsado) press(lot);
  });
}
