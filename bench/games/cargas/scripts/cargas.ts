// Script with no calls to the engine. Each load returns a number that depends on all its work.

import { Vector } from "./vector.ts";

const SIDE = 96;

/** Breadth-first search across a grid with walls. */
function caminos(): number {
  const distance = new Array<number>(SIDE * SIDE).fill(-1);
  const queue = [{ x: 0, y: 0 }];
  distance[0] = 0;
  for (const { x, y } of queue) {
    const here = distance[y * SIDE + x] ?? 0;
    for (let way = 0; way < 4; way++) {
      const nextX = x + (way === 0 ? 1 : way === 1 ? -1 : 0);
      const nextY = y + (way === 2 ? 1 : way === 3 ? -1 : 0);
      if (nextX < 0 || nextY < 0 || nextX >= SIDE || nextY >= SIDE) continue;
      if ((nextX * 7 + nextY * 13) % 11 === 5 || distance[nextY * SIDE + nextX] !== -1) continue;
      distance[nextY * SIDE + nextX] = here + 1;
      queue.push({ x: nextX, y: nextY });
    }
  }
  return distance.reduce((sum, steps) => sum + steps, 0);
}

/** Short-lived objects, arrays and closures. */
function objetos(): number {
  let total = 0;
  for (let round = 0; round < 20; round++) {
    const sparks = Array.from({ length: 400 }, (_, i) => ({ life: i % 9, at: [i, round] }));
    total += sparks
      .filter(({ life }) => life > 2)
      .map((spark) => ({ ...spark, life: spark.life - 1 }))
      .reduce((sum, { life, at }) => sum + life + at.length, 0);
  }
  return total;
}

/** Building, splitting, searching and counting words. */
function textos(): number {
  let text = "";
  for (let i = 0; i < 4000; i++) text += `pieza${i % 97} `;
  const counts = new Map<string, number>();
  for (const word of text.toUpperCase().split(" ")) counts.set(word, (counts.get(word) ?? 0) + 1);
  return JSON.stringify([...counts]).length + text.replace(/za(\d)/g, "$1").length;
}

/** Heat that spreads over a grid with walls, in typed arrays. */
function rejilla(): number {
  const walls = new Uint8Array(SIDE * SIDE);
  let heat = new Float32Array(SIDE * SIDE);
  let next = new Float32Array(SIDE * SIDE);
  for (let cell = 0; cell < walls.length; cell++) {
    walls[cell] = (cell * 7) % 23 === 0 ? 1 : 0;
    heat[cell] = cell % 101;
  }
  const at = (x: number, y: number) => heat[y * SIDE + x] ?? 0;
  for (let step = 0; step < 4; step++) {
    for (let y = 1; y < SIDE - 1; y++) {
      for (let x = 1; x < SIDE - 1; x++) {
        const around = at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1);
        next[y * SIDE + x] = walls[y * SIDE + x] ? 0 : at(x, y) * 0.6 + around * 0.1;
      }
    }
    [heat, next] = [next, heat];
  }
  let total = 0;
  for (let cell = 0; cell < heat.length; cell++) total += heat[cell] ?? 0;
  return Math.round(total);
}

/** A flock, written with a small vector class. */
function vectores(): number {
  const birds = Array.from({ length: 60 }, (_, i) => ({
    place: new Vector(i % 8, i / 8),
    speed: new Vector(0, 0),
  }));
  for (let step = 0; step < 4; step++) {
    for (const bird of birds) {
      let pull = new Vector(0, 0);
      for (const other of birds) {
        const away = bird.place.minus(other.place);
        if (other !== bird && away.length < 2) pull = pull.plus(away.times(1 / away.length));
      }
      bird.speed = bird.speed.plus(pull.times(0.05)).atMost(0.3);
      bird.place = bird.place.plus(bird.speed);
    }
  }
  return Math.round(birds.reduce((sum, { place }) => sum + 1000 * place.length, 0));
}

/** Counts the ways to place seven queens, by recursion and with callbacks. */
function busqueda(): number {
  const columns = [0, 1, 2, 3, 4, 5, 6];
  const isFree = (queens: number[], column: number) =>
    queens.every((at, row) => at !== column && Math.abs(at - column) !== queens.length - row);
  const ways = (queens: number[]): number =>
    queens.length === columns.length
      ? 1
      : columns
          .filter((column) => isFree(queens, column))
          .reduce((sum, column) => sum + ways([...queens, column]), 0);
  return ways([]);
}

export const CARGAS = { caminos, objetos, textos, rejilla, vectores, busqueda };
