import type { Place } from "../files/problems.ts";

/** An `error` fails `validar`; an `aviso` does so only with `--estricto`; a `nota` never. */
export interface Finding extends Place {
  mensaje: string;
  gravedad: "error" | "aviso" | "nota";
  /** Which check found it. */
  regla: string;
}

/** A finding that has no place yet. */
export type Remark = Pick<Finding, "gravedad" | "regla" | "mensaje">;

export const error = (regla: string, mensaje: string): Remark => ({
  gravedad: "error",
  regla,
  mensaje,
});
export const warning = (regla: string, mensaje: string): Remark => ({
  gravedad: "aviso",
  regla,
  mensaje,
});
