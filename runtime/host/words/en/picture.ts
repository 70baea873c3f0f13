import type { picture as es } from "../es/picture.ts";

const VERDICTS = { resoluble: "Solvable", imposible: "Impossible", indeciso: "Undecided" };

export const picture: typeof es = {
  title: (verdict, size) => `${VERDICTS[verdict]} level of ${size}`,
  layers: { ninguna: ["path"], gravedad: ["floor", "ceiling"], mundos: ["world 0", "world 1"] },
  toggle: "switch",
  platform: "platform",
  hazard: "hazard",
  goal: "goal",
  goalAndTraps: "goal, and dead ends",
  reached: "as far as it gets",
};
