// Only `pruebas/guion.ts` has `bot`. It reads `juego`, `mundo`, `pantalla` and `entrada`, and has its
// own `azar` and `reloj`. Whatever would change the match throws there.

interface Expectativa {
  /** Default `["victoria"]`. */
  resultados?: readonly Exclude<Resultado, "error">[];
  puntajeMinimo?: number | Partial<Record<Dificultad, number>>;
  /** The share of the runs that must pass, above 0 and up to 1, the default. */
  aprobadas?: number;
}

interface OpcionesDeEspera {
  /** Seconds after which the wait gives up and yields false. */
  limite?: number;
}

interface OpcionesDeViaje extends OpcionesDeEspera {
  /** The axes that move the piece. Default `"x"` and `"y"`, each if the manifest has it. */
  ejeX?: string | null;
  ejeY?: string | null;
  /** How near is there; default 0.2. */
  tolerancia?: number;
}

/** One player's hands. What they hold stays held until they change it. */
interface Mando {
  /** Holds an action down, or with `si` false lets it go. */
  mantener(accion: string, si?: boolean): void;
  /** Lets go of one action or, with none, of all actions, axes and the pointer. */
  soltar(accion?: string): void;
  /** Holds an action for some frames (default 1), then leaves it up for one. */
  pulsar(accion: string, cuadros?: number): Promise<void>;
  /** Values beyond -1 and 1 count as those. */
  eje(nombre: string, valor: number): void;
  /** Moves the pointer to a point of `pantalla`, down or up. Default: as it was. */
  apuntar(punto: Punto, mantenido?: boolean): void;
  /** Presses and releases the pointer on a button or any other point of `pantalla`. */
  clic(punto: Punto): Promise<void>;
  /** Steers a piece straight at a point or another piece. Yields true on arrival, or once that piece is gone. */
  irA(pieza: Pieza, destino: Punto, opciones?: OpcionesDeViaje): Promise<boolean>;
  /** Types one character a frame. `"\b"` rubs out and `"\n"` confirms. */
  escribir(texto: string): Promise<void>;
  /** Turns the wheel in the next frame; down is positive. */
  rueda(pasos: number): Promise<void>;
}

interface Jugada<Accion> {
  readonly accion: Accion;
  readonly etiqueta: string;
}

/** The first player's hands, and the bot's senses. It acts before each frame. */
interface Bot extends Mando {
  /** Declares what `probar` accepts. Without it, any ending but a fault passes. */
  espera(expectativa: Expectativa): void;
  /** Calls `fn` before each frame. For a plain sequence, use `await` at the top of the file. */
  alCuadro(fn: () => void): Cancelable;
  /** Yields true as soon as the condition holds, checking now and before each frame. */
  esperarHasta(condicion: () => unknown, opciones?: OpcionesDeEspera): Promise<boolean>;
  esperarCuadros(cuadros: number): Promise<void>;
  /** What the game published by `anotar` or `vigilar`, or undefined. */
  leer<T = unknown>(clave: string): T;
  /** The legal actions of a turn-based game. */
  jugadas<Accion = unknown>(): Jugada<Accion>[];
  /** What a player sees of a turn-based game. Default: whoever is to move. */
  vista<T = unknown>(jugador?: number): T;
  /** Who is to move, if the game says. */
  turno(): number | null;
  /** Plays `jugadas()[indice]` in the next frame. */
  jugar(indice: number): Promise<void>;
  /** From 1 to the manifest's `jugadores`. */
  jugador(numero: number): Mando;
}

declare const bot: Bot;

/**
 * A way to play a turn-based game, exported by `pruebas/politicas.ts` for `greengames jugabilidad`.
 * It returns an index into `jugadas`. Its room has `azar` and `console`, and nothing of the match.
 */
type Politica<Vista = unknown, Accion = unknown> = (
  vista: Vista,
  jugadas: readonly Jugada<Accion>[],
  ajustes: Ajustes,
) => number;
