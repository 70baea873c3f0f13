// The bot plays every seat with the pointer. It builds a winding maze, and then upgrades it.

import {
  type Perk,
  perkCost,
  TOP_LEVEL,
  TOWERS,
  type TowerKind,
  upgradeCost,
} from "../scripts/data";
import type { Tower } from "../scripts/towers";

bot.espera({ resultados: ["victoria", "derrota"], puntajeMinimo: 300 });

const MIX: TowerKind[] = [
  "arrow",
  "cannon",
  "arrow",
  "tesla",
  "cannon",
  "frost",
  "arrow",
  "cannon",
];
const MIDDLE_ROW = 5;

const lots = mundo.buscar("lots") as Rejilla;
/** Fences with a gap at alternating ends, each from the middle out. */
const plan: Casilla[] = [9, 12, 15, 6, 18].flatMap((columna) =>
  [5, 4, 6, 3, 7, 2, 8, 1, 9, columna % 2 ? 10 : 0].map((fila) => ({ columna, fila })),
);

const centreOf = ({ columna, fila }: Casilla) => lots.centro(columna, fila);
const isClear = (lot: Casilla) =>
  lots.leer(lot.columna, lot.fila) === 0 &&
  mundo.cercanas(centreOf(lot), 0.9, "walker").length === 0;

async function play(seat: number, index: number): Promise<void> {
  const hands = bot.jugador(seat);
  const gold = () => bot.leer<number[]>("gold")[index];
  const button = (name: string) => pantalla.buscar(`${name}-${seat}`) as Boton | null;
  const pressOn = (place: Punto) => hands.clic(pantalla.aPantalla(place));
  let turn = 2 * seat;

  async function press(name: string): Promise<void> {
    const found = button(name);
    if (found) await hands.clic(found);
  }

  async function dropMeteor(creeps: Pieza[]): Promise<void> {
    const crowds = creeps.map((creep) => mundo.cercanas(creep, 2, "walker").length);
    const { x, y } = creeps[crowds.indexOf(Math.max(...crowds))];
    await press("meteor");
    await pressOn({ x, y });
  }

  async function buy(perk: Perk): Promise<void> {
    for (const name of ["shop", perk, "shop"]) {
      await press(name);
      await reloj.esperar(0.4);
    }
  }

  async function upgrade(tower: Pieza<Tower>): Promise<void> {
    if (gold() < upgradeCost(tower.datos.kind, tower.datos.level)) return;
    await pressOn(tower);
    await reloj.esperar(0.25);
    await press("upgrade");
    turn++;
  }

  /** A lot that the game refuses is not tried again. */
  async function build(lot: Casilla): Promise<void> {
    const kind = Math.abs(lot.fila - MIDDLE_ROW) > 2 ? "wall" : MIX[turn % MIX.length];
    if (gold() < TOWERS[kind].cost) return;
    plan.splice(plan.indexOf(lot), 1);
    await press(kind);
    await pressOn(centreOf(lot));
    if (kind !== "wall") turn++;
  }

  for (;;) {
    await reloj.esperar(azar.entre(0.3, 0.7));
    const walkers = mundo.piezas("walker");
    const towers = mundo.piezas<Tower>("tower").filter(({ datos }) => datos.kind !== "wall");
    const weak = towers.filter(({ datos }) => datos.seat === seat && datos.level < TOP_LEVEL);
    const perk = bot.leer<number>("lives") < 6 ? "repair" : "damage";
    const price = perkCost(perk, bot.leer<Record<Perk, number>>("perks")[perk]);
    const lot = plan.find(isClear);

    if (walkers.length > 40 && button("meteor")?.activo) await dropMeteor(walkers);
    else if (towers.length > 14 && gold() >= price) await buy(perk);
    else if (weak.length > 0 && (!lot || (towers.length > 18 && turn % 3 > 0)))
      await upgrade(azar.elegir(weak));
    else if (lot) await build(lot);
  }
}

await Promise.all(entrada.jugadores.map(play));
