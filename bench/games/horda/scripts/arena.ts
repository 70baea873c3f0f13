import { RNG, Map as RotMap } from "rot-js";
export const W = 44,
  H = 30;
export const wall = new Uint8Array(W * H);
export const flow = new Int16Array(W * H);
export const next = new Int16Array(W * H);
export const cellOf = (x: number, y: number) => Math.floor(H - y) * W + Math.floor(x);
export const cx = (c: number) => (c % W) + 0.5;
export const cy = (c: number) => H - Math.floor(c / W) - 0.5;
export function build(): void {
  RNG.setSeed(juego.semilla + 1);
  const gen = new RotMap.Cellular(W, H);
  gen.randomize(0.3);
  gen.create();
  gen.create((x, y, v) => {
    const edge = x === 0 || y === 0 || x === W - 1 || y === H - 1;
    wall[y * W + x] = edge || (v && Math.hypot(x - W / 2, y - H / 2) > 5) ? 1 : 0;
  });
  mundo.rejilla({
    x: 0,
    y: H,
    columnas: W,
    filas: H,
    imagen: "tiles.png",
    capa: -5,
    nombre: "wall",
    solidas: [3],
    celdas: Array.from(wall, (w) => (w ? 3 : azar.entero(1, 2))),
  });
}
const queue = new Int16Array(W * H);
const STEPS = [1, -1, W, -W];
export function reflow(sources: number[]): void {
  flow.fill(-1);
  let head = 0,
    tail = 0;
  for (const s of sources) {
    flow[s] = 0;
    next[s] = s;
    queue[tail++] = s;
  }
  while (head < tail) {
    const c = queue[head++];
    for (let i = 0; i < 4; i++) {
      const n = c + STEPS[i];
      if (!wall[n] && flow[n] === -1) {
        flow[n] = flow[c] + 1;
        next[n] = c;
        queue[tail++] = n;
      }
    }
  }
}
