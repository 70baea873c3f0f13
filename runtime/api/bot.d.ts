// Only `pruebas/guion.ts` has `bot`. It reads `juego`, `mundo`, `pantalla` and `entrada`, and has its
// own `azar` and `reloj`. Whatever would change the match throws there.

/** Expectation: what `probar` accepts of a bot. */
interface Expectativa {
  /** Results: the endings that pass. Default `["victoria"]`. */
  resultados?: readonly Exclude<Resultado, "error">[];
  /** Minimum score: one number, or one for each difficulty. Default: none. */
  puntajeMinimo?: number | Partial<Record<Dificultad, number>>;
  /** Passing share: the share of the runs that must pass, above 0 and up to 1, the default. */
  aprobadas?: number;
}

/** Wait options. */
interface OpcionesDeEspera {
  /** Time limit: seconds after which the wait gives up and yields false. */
  limite?: number;
}

/** Travel options. */
interface OpcionesDeViaje extends OpcionesDeEspera {
  /** X axis: the axes that move the piece. Default `"x"` and `"y"`, each if the manifest has it. */
  ejeX?: string | null;
  /** Y axis. */
  ejeY?: string | null;
  /** Tolerance: how near is there; default 0.2. */
  tolerancia?: number;
}

/** Controller: one player's hands. What they hold stays held until they change it. */
interface Mando {
  /** Hold: holds an action down, or with `si` false lets it go. */
  mantener(accion: string, si?: boolean): void;
  /** Release: lets go of one action or, with none, of all actions, axes and the pointer. */
  soltar(accion?: string): void;
  /** Press: holds an action for some frames (default 1), then leaves it up for one. */
  pulsar(accion: string, cuadros?: number): Promise<void>;
  /** Axis: holds one at a value. Values beyond -1 and 1 count as those. */
  eje(nombre: string, valor: number): void;
  /** Point at: moves the pointer to a point of `pantalla`, down or up. Default: as it was. */
  apuntar(punto: Punto, mantenido?: boolean): void;
  /** Click: presses and releases the pointer on a button or any other point of `pantalla`. */
  clic(punto: Punto): Promise<void>;
  /**
   * Go to: steers a piece straight at a point or another piece. Yields true on arrival, or once
   * that piece is gone.
   */
  irA(pieza: Pieza, destino: Punto, opciones?: OpcionesDeViaje): Promise<boolean>;
  /** Type: types one character a frame. `"\b"` rubs out and `"\n"` confirms. */
  escribir(texto: string): Promise<void>;
  /** Wheel: turns the wheel in the next frame; down is positive. */
  rueda(pasos: number): Promise<void>;
}

/** Move: a legal action of a turn-based game. */
interface Jugada<Accion> {
  /** Action. */
  readonly accion: Accion;
  /** Label. */
  readonly etiqueta: string;
}

/** Bot: the first player's hands, and the bot's senses. It acts before each frame. */
interface Bot extends Mando {
  /**
   * Expect: declares what `probar` accepts. Without it, any ending passes but a defeat or a fault.
   */
  espera(expectativa: Expectativa): void;
  /**
   * On frame (update): calls `fn` before each frame. For a plain sequence, use `await` at the top
   * of the file.
   */
  alCuadro(fn: () => void): Cancelable;
  /** Wait until: yields true as soon as the condition holds, checking now and before each frame. */
  esperarHasta(condicion: () => unknown, opciones?: OpcionesDeEspera): Promise<boolean>;
  /** Wait frames. */
  esperarCuadros(cuadros: number): Promise<void>;
  /** Read: what the game published by `anotar` or `vigilar`, or undefined. */
  leer<T = unknown>(clave: string): T;
  /** Moves: the legal actions of a turn-based game. */
  jugadas<Accion = unknown>(): Jugada<Accion>[];
  /** View: what a player sees of a turn-based game. Default: whoever is to move. */
  vista<T = unknown>(jugador?: number): T;
  /** Turn: who is to move, if the game says. */
  turno(): number | null;
  /** Play: plays `jugadas()[indice]` in the next frame. */
  jugar(indice: number): Promise<void>;
  /** Player. From 1 to the manifest's `jugadores`. */
  jugador(numero: number): Mando;
}

declare const bot: Bot;

/**
 * Policy: a way to play a turn-based game, exported by `pruebas/politicas.ts` for `greengames
 * jugabilidad`. It returns an index into `jugadas`. Its room has `azar` and `console`, and nothing
 * of the match.
 */
type Politica<Vista = unknown, Accion = unknown> = (
  vista: Vista,
  jugadas: readonly Jugada<Accion>[],
  ajustes: Ajustes,
) => number;
