export const distance = (a: Punto, b: Punto) => Math.hypot(b.x - a.x, b.y - a.y);

export const angleTo = (from: Punto, to: Punto) => Math.atan2(to.y - from.y, to.x - from.x);

/** A copy of where a piece is, which is quicker to read many times than the piece. */
export const placeOf = ({ x, y }: Punto): Punto => ({ x, y });

export function nearest<T extends Punto>(from: Punto, places: T[]): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const place of places) {
    const gap = distance(from, place);
    if (gap < least) [best, least] = [place, gap];
  }
  return best;
}

export function steer(piece: Movimiento, angle: number, speed: number): void {
  piece.vx = speed * Math.cos(angle);
  piece.vy = speed * Math.sin(angle);
}
