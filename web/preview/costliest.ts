// The functions that took the most time lately, with the engine's own work beside them.

import type { FuncionCostosa } from "../../runtime/host/contract/profile.ts";
import type { LocalSource } from "../player/local-source.ts";
import { h, panel } from "../ui/dom.ts";
import { words } from "../words/words.ts";

/** Each covers half a second. */
const PROFILES_KEPT = 20;
const ROWS_SHOWN = 8;

function averaged(profiles: FuncionCostosa[][]): FuncionCostosa[] {
  const functions = new Map<string, FuncionCostosa>();
  for (const { msPorCuadro, interpretada: _, ...identity } of profiles.flat()) {
    const key = JSON.stringify(identity);
    const sum = (functions.get(key)?.msPorCuadro ?? 0) + msPorCuadro / profiles.length;
    functions.set(key, { ...identity, msPorCuadro: sum });
  }
  return [...functions.values()].sort((a, b) => b.msPorCuadro - a.msPorCuadro);
}

function row({ clase, nombre, archivo, linea, msPorCuadro }: FuncionCostosa): HTMLElement {
  const parts: Record<string, string> = words.preview.engineParts;
  const name = (clase === "motor" ? parts[nombre] : nombre) || words.preview.anonymous;
  const place = archivo ? ` ${archivo.split("/").at(-1)}:${linea}` : "";
  return h(
    "div",
    {},
    h("dt", { title: archivo }, name, h("span", { class: "dim" }, place)),
    h("dd", {}, msPorCuadro.toFixed(3)),
  );
}

export function costliest(local: LocalSource, signal: AbortSignal): HTMLElement {
  const list = h("dl", { class: "values costs" });
  let profiles: FuncionCostosa[][] = [];
  local.on("update", signal, (update) => {
    if (!update.costliest) return;
    profiles = [...profiles, update.costliest].slice(-PROFILES_KEPT);
    list.replaceChildren(...averaged(profiles).slice(0, ROWS_SHOWN).map(row));
  });
  // Another match may be of another script.
  local.on("listo", signal, () => {
    profiles = [];
    list.replaceChildren();
  });
  const hint = h("p", { class: "dim hint" }, words.preview.costliestHint);
  return panel(words.preview.costliest, list, hint);
}
