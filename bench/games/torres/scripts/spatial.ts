import type { Vec2 } from "./vec";

export class SpatialHash<T extends { pos: Vec2 }> {
  private buckets = new Map<string, T[]>();
  constructor(private size: number) {}
  rebuild(items: Iterable<T>) {
    this.buckets.clear();
    for (const item of items) {
      const key = `${Math.floor(item.pos.x / this.size)},${Math.floor(item.pos.y / this.size)}`;
      const bucket = this.buckets.get(key);
      if (bucket) bucket.push(item);
      else this.buckets.set(key, [item]);
    }
  }
  near(pos: Vec2, radius: number): T[] {
    const found: T[] = [];
    for (
      let x = Math.floor((pos.x - radius) / this.size);
      x <= Math.floor((pos.x + radius) / this.size);
      x++
    )
      for (
        let y = Math.floor((pos.y - radius) / this.size);
        y <= Math.floor((pos.y + radius) / this.size);
        y++
      )
        for (const item of this.buckets.get(`${x},${y}`) ?? [])
          if (item.pos.dist(pos) <= radius) found.push(item);
    return found;
  }
}
