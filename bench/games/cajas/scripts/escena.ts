// The physics scene, shared with the peers. bench/bare_box2d.cpp repeats it.

export const SIZE = 0.5;
export const PUSHED = 12;

const columns = (count: number) => Math.ceil(Math.sqrt(count));

/** Four walls, a metre thick, around the bodies. */
export function walls(count: number) {
  const inside = columns(count) + 1;
  const far = inside / 2 + 0.5;
  return [
    { x: 0, y: -far, ancho: inside + 2, alto: 1 },
    { x: 0, y: far, ancho: inside + 2, alto: 1 },
    { x: -far, y: 0, ancho: 1, alto: inside },
    { x: far, y: 0, ancho: 1, alto: inside },
  ];
}

/** Boxes and circles in turn, on a grid whose odd rows are shifted so that they tumble. */
export function bodies(count: number) {
  const across = columns(count);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const corner = (1 - across) / 2;
    return {
      x: corner + (index % across) + (row % 2) / 4,
      y: corner + row,
      round: index % 2 === 1,
    };
  });
}

/** One component of the impulse on a pushed body: a sawtooth from -1/8 to 1/8 N s. */
export function push(frame: number, index: number, period: number): number {
  return (((frame + index * 7) % period) / period - 0.5) / 4;
}
