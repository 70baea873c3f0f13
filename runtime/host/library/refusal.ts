import type { Reply } from "../contract/protocol.ts";
import type { Causa, Explicacion, Valores } from "../contract/types.ts";
import { causeOf } from "../contract/wording.ts";
import { reworded } from "../words/core.ts";
import { explain } from "../words/library.ts";

/** Input that the core will not take. `codigo` and `motivo` are stable; the message is for people. */
export class Rechazo extends Error implements Causa {
  override readonly name = "Rechazo";
  readonly codigo: string;
  readonly mensaje: string;
  readonly motivo: string;
  readonly valores: Valores;

  constructor(codigo: string, explicacion: Explicacion | string) {
    const given = typeof explicacion === "string" ? { mensaje: explicacion } : explicacion;
    const { mensaje, motivo, valores } = causeOf({ ...given, codigo });
    super(mensaje);
    this.codigo = codigo;
    this.mensaje = mensaje;
    this.motivo = motivo;
    this.valores = valores;
  }
}

/** The answer in the text of a `Reply`. */
export function unwrap<Answer>(text: string): Answer {
  const reply: Reply<Answer> = JSON.parse(text);
  if ("rechazo" in reply) throw new Rechazo(reply.rechazo.codigo, reworded(reply.rechazo));
  return reply.respuesta;
}

/** What the core returned, which is nothing when the module's memory is full. */
export function fitted<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Rechazo("SIN_VEREDICTO", explain("sin-memoria"));
  return value;
}

/** The same for a text, which the module's declarations type as any of the forms that it accepts. */
export const fittedText = (text: unknown) => fitted(text) as string;

export const fittedJson = <Value>(text: unknown): Value => JSON.parse(fittedText(text));

/** The text of a request. Plain JSON would turn NaN into null, which the core takes for "not given". */
export function encode(value: object): string {
  return JSON.stringify(value, (_, item) =>
    typeof item === "number" && !Number.isFinite(item) ? String(item) : item,
  );
}
