import type { Reply } from "../contract/protocol.ts";

/** Input that the core will not take. `codigo` is stable; the message is for people. */
export class Rechazo extends Error {
  override readonly name = "Rechazo";
  readonly codigo: string;

  constructor(codigo: string, mensaje: string) {
    super(mensaje);
    this.codigo = codigo;
  }
}

/** The answer in the text of a `Reply`. */
export function unwrap<Answer>(text: string): Answer {
  const reply: Reply<Answer> = JSON.parse(text);
  if ("rechazo" in reply) throw new Rechazo(reply.rechazo.codigo, reply.rechazo.mensaje);
  return reply.respuesta;
}

/** The text of a request. Plain JSON would turn NaN into null, which the core takes for "not given". */
export function encode(value: object): string {
  return JSON.stringify(value, (_, item) =>
    typeof item === "number" && !Number.isFinite(item) ? String(item) : item,
  );
}
