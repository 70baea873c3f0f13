import { type ShopItem, shopCost, TOWERS, type TowerKind, upgradeCost } from "../scripts/data";
import {
  type Cell,
  COLS,
  cellAt,
  cellOf,
  centre,
  FlowField,
  KEEP,
  keyOf,
  ROWS,
  SPAWNS,
} from "../scripts/grid";
import { Vec2 } from "../scripts/vec";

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
const blocked = () =>
  new Set<number>([...mundo.piezas("rock"), ...mundo.piezas("tower")].map((p) => p.datos.key));
const gold = (seat: number) => bot.leer<Record<number, number>>("gold")?.[seat] ?? 0;
const screen = (cell: Cell) => pantalla.aPantalla(centre(cell));

// A serpentine maze: fences with a gap at alternating ends, filled in from the middle out.
const FENCES = [9, 12, 15, 6, 18];
const plan: Cell[] = FENCES.flatMap((col) =>
  Array.from({ length: ROWS }, (_, row) => ({ col, row }))
    .filter(({ row }) => row !== ((col / 3) % 2 ? 0 : ROWS - 1))
    .sort((a, b) => Math.abs(a.row - 5) - Math.abs(b.row - 5)),
);
const claimed = new Set<number>();

function nextSite(): Cell | undefined {
  const taken = blocked();
  const walkers = new Set(mundo.piezas("creep").map((p) => keyOf(cellAt(p))));
  return plan.find((cell) => {
    const key = keyOf(cell);
    if (taken.has(key) || claimed.has(key) || walkers.has(key)) return false;
    const field = new FlowField(new Set([...taken, ...claimed, key]));
    if (SPAWNS.every((s) => field.reaches(s))) return true;
    plan.splice(plan.indexOf(cell), 1, { col: cell.col + 1, row: azar.entero(2, 8) });
    return false;
  });
}

async function play(seat: number) {
  const hands = bot.jugador(seat);
  const press = async (name: string) => {
    const button = pantalla.buscar(`${name}-${seat}`);
    if (button) await hands.clic(button);
  };
  for (let turn = seat * 2; ; ) {
    await reloj.esperar(0.3 + azar.numero() * 0.4);
    const creeps = mundo.piezas("creep").map(Vec2.from);
    if (creeps.length > 40 && (pantalla.buscar(`meteor-${seat}`) as Boton).activo) {
      const lead = creeps
        .filter((_, i) => i % 8 === 0)
        .map((p) => ({ p, n: creeps.filter((q) => q.dist(p) < 2).length }))
        .sort((a, b) => b.n - a.n)[0].p;
      await press("meteor");
      await hands.clic(pantalla.aPantalla(lead));
      continue;
    }
    const towers = mundo.piezas("tower").filter((t) => t.datos.kind !== "wall");
    const perks = bot.leer<Record<string, number>>("perks") ?? {};
    const item: ShopItem = bot.leer<number>("lives") < 6 ? "repair" : "damage";
    if (towers.length > 14 && gold(seat) >= shopCost(item, perks[item] ?? 0)) {
      await press("shop");
      await reloj.esperar(0.4);
      await press(item);
      await press("shop");
      await reloj.esperar(0.4);
      continue;
    }
    const weak = towers.filter((t) => t.datos.seat === seat && t.datos.level < 3);
    if (towers.length > 18 && weak.length > 0 && turn % 3 !== 0) {
      const tower = azar.elegir(weak);
      if (gold(seat) < upgradeCost(tower.datos.kind, tower.datos.level)) continue;
      await press("arrow");
      await hands.clic(screen(cellOf(tower.datos.key)));
      await reloj.esperar(0.25);
      await press("upgrade");
      turn++;
      continue;
    }
    const site = gold(seat) >= TOWERS.wall.cost ? nextSite() : undefined;
    if (!site) {
      turn++;
      continue;
    }
    const kind = Math.abs(site.row - 5) > 2 ? "wall" : MIX[turn % MIX.length];
    if (gold(seat) < TOWERS[kind].cost) continue;
    claimed.add(keyOf(site));
    await press(kind);
    await hands.clic(screen(site));
    claimed.delete(keyOf(site));
    if (kind !== "wall") turn++;
  }
}
await Promise.all(entrada.jugadores.map(play));
