import { Vec2 } from "./vec";

export const COLS = 24,
  ROWS = 11,
  LEFT = -12,
  TOP = 5.85;
export interface Cell {
  col: number;
  row: number;
}
export const SPAWNS: Cell[] = [
  { col: 0, row: 1 },
  { col: 0, row: 9 },
];
export const KEEP: Cell = { col: 23, row: 5 };
export const keyOf = (c: Cell) => c.row * COLS + c.col;
export const cellOf = (key: number): Cell => ({ col: key % COLS, row: Math.floor(key / COLS) });
export const inside = (c: Cell) => c.col >= 0 && c.col < COLS && c.row >= 0 && c.row < ROWS;
export const centre = (c: Cell) => new Vec2(LEFT + c.col + 0.5, TOP - c.row - 0.5);
export const cellAt = (p: Punto): Cell => ({
  col: Math.floor(p.x - LEFT),
  row: Math.floor(TOP - p.y),
});

class Heap<T> {
  private items: { value: T; cost: number }[] = [];
  get size() {
    return this.items.length;
  }
  push(value: T, cost: number) {
    const a = this.items;
    let i = a.push({ value, cost }) - 1;
    while (i > 0) {
      const parent = (i - 1) >> 1;
      if (a[parent].cost <= a[i].cost) break;
      [a[parent], a[i]] = [a[i], a[parent]];
      i = parent;
    }
  }
  pop() {
    const a = this.items,
      top = a[0],
      last = a.pop()!;
    if (a.length > 0) {
      a[0] = last;
      for (let i = 0; ; ) {
        let least = i;
        for (const child of [2 * i + 1, 2 * i + 2])
          if (child < a.length && a[child].cost < a[least].cost) least = child;
        if (least === i) break;
        [a[least], a[i]] = [a[i], a[least]];
        i = least;
      }
    }
    return top;
  }
}

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Dijkstra from the keep: every free cell learns its distance and its next step. */
export class FlowField {
  readonly cost = new Map<number, number>();
  readonly next = new Map<number, Cell>();
  constructor(readonly blocked: ReadonlySet<number>) {
    const open = new Heap<Cell>();
    this.cost.set(keyOf(KEEP), 0);
    open.push(KEEP, 0);
    while (open.size > 0) {
      const { value: cell, cost } = open.pop();
      if (cost > this.cost.get(keyOf(cell))!) continue;
      for (const [dx, dy] of STEPS) {
        const to = { col: cell.col + dx, row: cell.row + dy };
        if (!this.free(to)) continue;
        if (
          dx &&
          dy &&
          !(this.free({ col: to.col, row: cell.row }) && this.free({ col: cell.col, row: to.row }))
        )
          continue;
        const total = cost + Math.hypot(dx, dy);
        if (total < (this.cost.get(keyOf(to)) ?? Infinity)) {
          this.cost.set(keyOf(to), total);
          this.next.set(keyOf(to), cell);
          open.push(to, total);
        }
      }
    }
  }
  free(c: Cell) {
    return inside(c) && !this.blocked.has(keyOf(c));
  }
  reaches(c: Cell) {
    return this.cost.has(keyOf(c));
  }
  path(from: Cell): Cell[] {
    const cells = [from];
    for (let c = this.next.get(keyOf(from)); c; c = this.next.get(keyOf(c))) cells.push(c);
    return cells;
  }
}
