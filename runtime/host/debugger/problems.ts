import type { Trouble } from "../contract/debugging.ts";
import type { Explicacion } from "../contract/types.ts";
import { Rechazo } from "../library/refusal.ts";
import { reworded } from "../words/core.ts";
import { explain } from "../words/debugging.ts";

// The debugger goes on after any of these.

export const wrongLine = (why: Explicacion) => new Rechazo("LINEA_INVALIDA", why);
export const wrongExpression = (why: Explicacion) => new Rechazo("EXPRESION_INVALIDA", why);

/** What the core met in evaluating `expresion`. */
export function problemOf(trouble: Trouble, expresion: string): Rechazo {
  switch (trouble.kind) {
    case "thrown":
      return wrongExpression(
        explain("expresion-lanza", { expresion, detalle: reworded(trouble).mensaje }),
      );
    case "unset":
      return wrongExpression(explain("variable-sin-valor", { nombre: trouble.name }));
    case "endless":
      return new Rechazo("EXPRESION_SIN_FIN", explain("expresion-sin-fin", { expresion }));
    case "no-place":
      return wrongExpression(explain("lugar-sin-seguimiento", { expresion }));
    case "impure":
      return wrongExpression(explain("lectura-con-efectos", { expresion }));
  }
}
