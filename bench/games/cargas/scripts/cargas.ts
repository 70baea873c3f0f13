// Script with no calls to the engine. Each load returns a number that depends on all its work.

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

export const CARGAS = { caminos, objetos, textos };
