export const distance = (a: Punto, b: Punto) => Math.hypot(b.x - a.x, b.y - a.y);

export const angleTo = (from: Punto, to: Punto) => Math.atan2(to.y - from.y, to.x - from.x);

/** A speed in a direction, as a piece takes it. */
export const heading = (angle: number, speed: number) => ({
  vx: speed * Math.cos(angle),
  vy: speed * Math.sin(angle),
});

export function nearest(from: Punto, name: string): Pieza | undefined {
  return mundo.piezas(name).sort((a, b) => distance(from, a) - distance(from, b))[0];
}
