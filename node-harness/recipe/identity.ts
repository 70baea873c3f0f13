import { hash } from "node:crypto";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Ingredients } from "./recipe.ts";

/** What a manifest can change of a match. The title, the art and the key bindings are not. */
export function settingsOf(manifest: Manifiesto): unknown[] {
  const { ajustes, dificultades, resolucion, jugadores, limiteSegundos, reloj } = manifest;
  return [
    ajustes,
    [dificultades.facil, dificultades.normal, dificultades.dificil],
    Object.entries(manifest.controles).map(([name, { eje }]) => [name, eje ? "eje" : "accion"]),
    [resolucion.ancho, resolucion.alto, jugadores, limiteSegundos, reloj],
  ];
}

export const digestOf = (parts: unknown[]) => hash("sha256", JSON.stringify(parts)).slice(0, 32);

/**
 * A hash of what the core plays, so two bundles with one identity give one match. Recordings hold
 * this value: what goes into it changes only with the edition.
 */
export function identityOf({ manifest, code, tables }: Ingredients): string {
  return digestOf([manifest.reglas, settingsOf(manifest), code, tables]);
}
