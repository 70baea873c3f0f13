// The errors that a user is meant to read. `main.ts` prints them and sets the exit status.

export const EXIT = { failed: 1, wrongCall: 2, interrupted: 130 } as const;

export class CommandError extends Error {
  readonly status: number;
  /** Stable; `--json` prints it. */
  readonly codigo: string;

  constructor(message: string, status: number, codigo: string) {
    super(message);
    this.status = status;
    this.codigo = codigo;
  }
}

/** A wrong call or unreadable input: exit status 2. */
export class InputError extends CommandError {
  constructor(message: string, codigo = "ENTRADA_INVALIDA") {
    super(message, EXIT.wrongCall, codigo);
  }
}

/** A check that failed or could not be made: exit status 1. */
export class CheckFailure extends CommandError {
  constructor(message: string, codigo = "FALLO") {
    super(message, EXIT.failed, codigo);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
