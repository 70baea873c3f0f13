import type { Report } from "../../runtime/host/contract/levels.ts";
import { fact, fill } from "../ui/dom.ts";

const LABELS = {
  longitud: "Celdas recorridas",
  tics: "Tics hasta la meta",
  cambios: "Cambios",
  densidad: "Cambios por 100",
  separacion: "Menor separación",
  errorDensidad: "Error de densidad",
  errorSeparacion: "Error de separación",
  uniformidad: "Uniformidad",
  viajes: "Viajes",
  viaje: "Parte en plataformas",
  pausa: "Menor pausa",
  errorViaje: "Error de viaje",
  pausasCumplidas: "Pausas cumplidas",
  regularidad: "Regularidad",
  cobertura: "Cobertura",
  robustez: "Robustez",
  puntuacion: "Puntuación",
};

export function verdictOf({ metricas, bloqueos }: Report): string {
  const traps = bloqueos?.celdas.length ?? 0;
  return [
    "Resoluble",
    metricas.mecanicaNecesaria ? "necesita su mecánica" : "tiene un atajo",
    metricas.cumple ? "cumple las perillas" : "no cumple las perillas",
    traps === 0 ? "sin bloqueos" : `${traps} celdas sin salida`,
  ].join(" · ");
}

export function showMetrics(list: HTMLElement, { metricas }: Report): void {
  const facts = Object.entries(LABELS)
    .filter(([name]) => name in metricas)
    .map(([name, label]) => {
      const value = metricas[name];
      const text =
        typeof value === "number" ? value.toLocaleString("es", { maximumFractionDigits: 3 }) : "–";
      return fact(label, text, { "data-metric": name });
    });
  fill(list, ...facts);
}
