// The words of this folder's errors and findings, by `motivo`.

import type { TipoDeSospecha } from "../../runtime/host/contract/exploration.ts";
import { explainer } from "../../runtime/host/contract/wording.ts";

export const explain = explainer({
  "condicion-rota": (v: { condicion: string }) => `dejo de cumplirse "${v.condicion}"`,
});

export const SUSPICIONS: Record<TipoDeSospecha, string> = {
  "fuera-del-nivel": "el jugador salio del nivel, y la partida siguio",
  "dentro-de-un-muro": "el jugador quedo dentro de un muro",
  "sin-salida": "la partida puede seguir, pero no se encontro nada nuevo que pueda pasar",
};
