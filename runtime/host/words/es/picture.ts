// The picture of a level.

import type { Report } from "../../contract/levels.ts";

export const picture = {
  title: (verdict: Report["veredicto"], size: string) => `Nivel ${verdict} de ${size}`,
  /** The names of a level's layers, by its mechanic. */
  layers: { ninguna: ["camino"], gravedad: ["suelo", "techo"], mundos: ["mundo 0", "mundo 1"] },
  toggle: "interruptor",
  platform: "plataforma",
  hazard: "peligro",
  goal: "meta",
  goalAndTraps: "meta, y celdas sin salida",
  reached: "hasta aquí se llega",
};
