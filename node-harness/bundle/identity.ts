import { createHash } from "node:crypto";
import { editionOf, FIRST_EDITION, hasSwitch } from "../../runtime/host/contract/editions.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { KIT } from "./kit.ts";
import type { Source } from "./source-plugin.ts";

/**
 * A hash of what can change a match: the sources, the settings, and the `tables` that the core
 * reads beside them. The title, the art, the key
 * bindings, the bot and the bundler's output are left out, so they can change under a recording.
 * Recordings hold this value: what goes into it can never change.
 */
export function identityOf(
  manifest: Manifiesto,
  sources: Iterable<Source>,
  tables: object = {},
): string {
  const { ajustes, dificultades, resolucion, jugadores, limiteSegundos, reloj } = manifest;
  const settings = [
    ajustes,
    [dificultades.facil, dificultades.normal, dificultades.dificil],
    Object.entries(manifest.controles).map(([name, { eje }]) => [name, eje ? "eje" : "accion"]),
    [resolucion.ancho, resolucion.alto, jugadores, limiteSegundos, reloj],
    ...(editionOf(manifest) === FIRST_EDITION ? [] : [editionOf(manifest)]),
  ];
  // The edition names its kit, so the kit's text need not count.
  const countsKit = !hasSwitch(manifest, "kit_outside_identity");
  const files = [...sources]
    .filter(({ name, fromPackage }) => countsKit || !(fromPackage && name.startsWith(KIT)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, contents }) => [name, contents]);
  return createHash("sha256")
    .update(JSON.stringify([settings, files, ...Object.entries(tables)]))
    .digest("hex")
    .slice(0, 32);
}
