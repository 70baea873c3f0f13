// The errors that a user is meant to read. `main.ts` prints them and sets the exit status.

import type { Explicacion } from "../../runtime/host/contract/types.ts";
import { Rechazo } from "../../runtime/host/library/refusal.ts";

export const EXIT = { failed: 1, wrongCall: 2, interrupted: 130 } as const;

/** A refusal with an exit status. `--json` prints its code, key and values. */
export class CommandError extends Rechazo {
  readonly status: number;

  constructor(why: Explicacion, status: number, codigo: string) {
    super(codigo, why);
    this.status = status;
  }
}

/** A wrong call or unreadable input: exit status 2. */
export class InputError extends CommandError {
  constructor(why: Explicacion, codigo = "ENTRADA_INVALIDA") {
    super(why, EXIT.wrongCall, codigo);
  }
}

/** A check that failed or could not be made: exit status 1. */
export class CheckFailure extends CommandError {
  constructor(why: Explicacion, codigo = "FALLO") {
    super(why, EXIT.failed, codigo);
  }
}

/** The same explanation, said of a file. */
export function inFile(archivo: string, { mensaje, motivo, valores }: Explicacion): Explicacion {
  return { mensaje: `${archivo}: ${mensaje}`, motivo, valores: { ...valores, archivo } };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
