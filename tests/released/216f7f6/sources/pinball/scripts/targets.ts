// Six lamps that light as a ball rolls over them.

const SPOTS = [
  [-3.6, 10.4],
  [-3.3, 13.2],
  [-1.1, 14.6],
  [1.1, 14.6],
  [3.3, 13.2],
  [3.6, 10.4],
];
const OFF = "#1b2f45";
const ON = "#ffc94a";

/** Calls `onLit` for each lamp that lights, and `onAll` when the last does. They then start over. */
export function addTargets(onLit: (lamp: Pieza) => void, onAll: () => void): void {
  const lit = new Set<Pieza>();
  for (const [x, y] of SPOTS) {
    const lamp = mundo.crear({
      nombre: "diana",
      forma: "circulo",
      cuerpo: "fijo",
      sensor: true,
      x,
      y,
      radio: 0.36,
      color: OFF,
      borde: ON,
      grosor: 0.08,
    });
    lamp.alTocar("bola", () => {
      if (lit.has(lamp)) return;
      lit.add(lamp);
      lamp.color = ON;
      onLit(lamp);
      if (lit.size < SPOTS.length) return;
      for (const each of lit) each.color = OFF;
      lit.clear();
      onAll();
    });
  }
}
