// Hints are the host's to give, from a fault's values, so that they are no part of the rules.

import { inSpanish } from "../contract/english-names.ts";
import { nearest } from "../contract/nearest.ts";
import type { Fallo } from "../contract/types.ts";
import { hinted } from "./words.ts";

/** For a fault about a name that does not exist, adds the one that was likely meant. */
export function withHint(fault: Fallo): Fallo {
  const { nombre, conocidas, sugerencia } = fault.valores ?? {};
  if (typeof nombre !== "string" || !Array.isArray(conocidas) || sugerencia) return fault;
  const known = conocidas.map(String);
  const meant = inSpanish(nombre, known) ?? nearest(nombre, known);
  if (meant === undefined || meant === nombre) return fault;
  return {
    ...fault,
    mensaje: hinted(fault.mensaje, meant),
    valores: { ...fault.valores, sugerencia: meant },
  };
}
