import type { Causa, Dificultad, Json, Marcador } from "../../runtime/host/contract/types.ts";

/** The `detail` of each event that a player sends. */
export interface Eventos {
  /** A match is open. It comes again after each restart. */
  listo: { juego: string; identidad: string; semilla: number; dificultad: Dificultad };
  /** A match has ended. `asistida`: it was not simply played by a person from start to end. */
  fin: {
    juego: string;
    semilla: number;
    dificultad: Dificultad;
    asistida: boolean;
    partida: Marcador;
    grabacion: string;
  };
  /** The game could not be opened, or it faulted. */
  error: Causa;
  /** The game has called `juego.guardar`. */
  guardado: { valor: Json };
}

export const EVENT_NAMES = [
  "listo",
  "fin",
  "error",
  "guardado",
] as const satisfies (keyof Eventos)[];

/** An `EventTarget` whose listeners know the `detail` of each event. */
export class Emitter<Details> extends EventTarget {
  declare addEventListener: (<Name extends keyof Details & string>(
    name: Name,
    listener: (event: CustomEvent<Details[Name]>) => void,
    options?: AddEventListenerOptions | boolean,
  ) => void) &
    EventTarget["addEventListener"];

  protected emit<Name extends keyof Details & string>(name: Name, detail: Details[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
