export const distance = (a: Punto, b: Punto) => Math.hypot(b.x - a.x, b.y - a.y);

export const angleTo = (from: Punto, to: Punto) => Math.atan2(to.y - from.y, to.x - from.x);

/** The point that is `length` away from another, at an angle. */
export function step(from: Punto, angle: number, length: number): Punto {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** How far apart two angles are, from 0 to pi. */
export const angleBetween = (a: number, b: number) => Math.acos(Math.cos(a - b));

/** The item with the least cost. */
export function best<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
