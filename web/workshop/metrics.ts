import type { Report } from "../../runtime/host/contract/levels.ts";
import { fact, fill } from "../ui/dom.ts";
import { words } from "../words/words.ts";

export function verdictOf({ metricas, bloqueos }: Report): string {
  const { workshop } = words;
  const traps = bloqueos?.celdas.length ?? 0;
  return [
    workshop.solvable,
    metricas.mecanicaNecesaria ? workshop.needsMechanic : workshop.hasShortcut,
    metricas.cumple ? workshop.meetsKnobs : workshop.missesKnobs,
    workshop.traps(traps),
  ].join(" · ");
}

export function showMetrics(list: HTMLElement, { metricas }: Report): void {
  const facts = Object.entries(words.workshop.metrics)
    .filter(([name]) => name in metricas)
    .map(([name, label]) => {
      const value = metricas[name];
      const text =
        typeof value === "number"
          ? value.toLocaleString(words.locale, { maximumFractionDigits: 3 })
          : "–";
      return fact(label, text, { "data-metric": name });
    });
  fill(list, ...facts);
}
