// Hints are the host's to give, from a fault's values, so that they are no part of the rules.

import { globalInSpanish, inSpanish, meaningsOf, meantBy } from "../contract/english-names.ts";
import type { Fallo, Valores } from "../contract/types.ts";
import { words } from "../words/library.ts";

/** The line of the bundle in which a fault happened, cut in two at its place. */
export type Site = [before: string, after: string];

function at(values: unknown, ...path: string[]): unknown {
  return path.reduce((value, key) => (value as Valores | undefined)?.[key], values);
}

/** A member or an option that the API refused, or a text that is none of those it takes. */
function meantByRefused(values: Valores): string | undefined {
  const { nombre, conocidas } = values;
  if (typeof nombre === "string" && Array.isArray(conocidas)) {
    const meant = meantBy(nombre, conocidas.map(String));
    return meant === nombre ? undefined : meant;
  }
  const problem = at(values, "problema", "valores") ?? values;
  const given = at(problem, "recibido", "valores", "valor");
  const taken = at(problem, "esperado", "valores", "conocidas");
  return typeof given === "string" && Array.isArray(taken) ? inSpanish(given, taken) : undefined;
}

/** JavaScript's own errors have no values, but they stand at the name or just after it. */
function withHintAt(fault: Fallo, [before, after]: Site): Fallo {
  const { mensaje } = fault;
  const global = /^\w+/.exec(after)?.[0] ?? "";
  const meant = mensaje.startsWith(`ReferenceError: '${global}'`) && globalInSpanish(global);
  if (meant) return { ...fault, mensaje: words().library.hinted(mensaje, meant) };
  const member = /\.(\w+)$/.exec(before.slice(-100))?.[1] ?? "";
  const isMissing = /^TypeError: (not a function|cannot (read|set) property .* of undefined)$/;
  const meanings = isMissing.test(mensaje) ? meaningsOf(member) : [];
  if (meanings.length === 0) return fault;
  return { ...fault, mensaje: words().library.hintedIfOfApi(mensaje, member, meanings) };
}

/** For a fault about a name that does not exist, adds the one that was likely meant. */
export function withHint(fault: Fallo, site?: Site): Fallo {
  const { mensaje, valores } = fault;
  if (!valores) return site ? withHintAt(fault, site) : fault;
  const sugerencia = valores.sugerencia ? undefined : meantByRefused(valores);
  if (sugerencia === undefined) return fault;
  return {
    ...fault,
    mensaje: words().library.hinted(mensaje, sugerencia),
    valores: { ...valores, sugerencia },
  };
}
