type Dificultad = "facil" | "normal" | "dificil";

/** How a match ends. `fin` has no winner; `tiempo` is the manifest's `limiteSegundos`. */
type Resultado = "victoria" | "derrota" | "fin" | "tiempo" | "error";

/**
 * The settings of `juego.json`. `greengames validar` adds the game's own keys and their types to
 * this interface.
 */
interface Ajustes {
  // biome-ignore lint/suspicious/noExplicitAny: a key that the manifest does not type is the author's to read
  readonly [clave: string]: any;
}

/** The rules of a turn-based game. People, the bot and `jugabilidad` all play through them. */
interface ReglasDeTurnos<Accion> {
  /** What is legal now, as JSON values; empty while nobody may move. Read once a frame. */
  acciones(): readonly Accion[];
  /** The kind of an action, such as a card's id (not its slot). `"e"` is reserved. */
  etiqueta(accion: Accion): string;
  /** Whether the action ends the turn, which labels it `"e"`. Without it, each action is a turn. */
  esFinDeTurno?(accion: Accion): boolean;
  /**
   * Who is to move, from 1, or null for nobody. With it, a move counts only from that seat, and the
   * rules below are told their `jugador`. Read once a frame.
   */
  turno?(): number | null;
  /** Plays one legal action. */
  jugar(accion: Accion, jugador: number): void;
  /** All that a player can see, as a JSON value. Read once a frame. */
  vista(jugador: number): unknown;
  /**
   * Deals again whatever `vista` hides, using `azar`, so that a search cannot peek. Put the hidden
   * things in a fixed order before shuffling them. Only the analysis calls it.
   */
  rehacerOculto?(jugador: number): void;
}

interface Turnos<Accion> {
  /**
   * Plays an action from the game's own controls. Returns false, doing nothing, if it is not legal
   * or it is not the turn of `jugador`, who in a button's callback is whoever clicked.
   */
  jugar(accion: Accion, jugador?: number): boolean;
}

/** What an ending tells the players. A text alone is its `motivo`. */
interface Final {
  /** The player or players who won, from 1. */
  ganador?: number | readonly number[];
  motivo?: Frase;
}

/**
 * A scene, a menu or a wave. It owns the pieces, joints, timers, listeners, loops and groups made in
 * it, and all that their callbacks and `await`s go on to make.
 */
interface Grupo {
  /** False once it has ended. */
  readonly activo: boolean;
  /**
   * Removes all that it owns. What its own callback makes after this belongs to the group that
   * opened it. A second call does nothing.
   */
  terminar(): void;
  /** Calls `fn`, and owns what that makes. */
  dentro<T>(fn: () => T): T;
  /** Calls `fn` once it has ended. */
  alTerminar(fn: () => void): Cancelable;
}

interface Juego {
  /** An integer from 0 to 2^32 - 1. */
  readonly semilla: number;
  readonly dificultad: Dificultad;
  /** `ajustes` of the manifest, with the difficulty's laid over them key by key. */
  readonly ajustes: Ajustes;
  /** Any finite number; starts at 0. */
  puntaje: number;
  /** What an earlier match passed to `guardar`, or null. It is part of the recording. */
  readonly guardado: unknown;
  /** Calls `fn` once a frame, before the physics. `dt` is always 1/60. */
  alCuadro(fn: (dt: number) => void): Cancelable;
  /** Ends the match as `victoria` when this frame is over. The first ending called for stands. */
  ganar(final: Final | string): void;
  ganar(): void;
  /** Ends the match as `derrota`. */
  perder(final: Final | string): void;
  perder(): void;
  /** Ends the match as `fin`. */
  terminar(final: Final | string): void;
  terminar(): void;
  /** Opens a group inside the current one, and calls `fn` in it. */
  grupo(fn?: (grupo: Grupo) => unknown): Grupo;
  /** Publishes a JSON value: fingerprinted, visible to the bot, and reported under `datos`. */
  anotar(clave: string, valor: unknown): void;
  /** Publishes what `fn` returns at the end of each frame. Like `anotar`, but not reported. */
  vigilar(clave: string, fn: () => unknown): void;
  /**
   * Asks the host to keep a JSON value of at most 64 KiB for the next match. It throws, naming the
   * key, for what would not come back as it is: a `Set`, a `Date`, an instance, `Infinity`.
   */
  guardar(valor: unknown): void;
  /** Declares the game as turn-based. Once per match. */
  turnos<Accion>(reglas: ReglasDeTurnos<Accion>): Turnos<Accion>;
}

declare const juego: Juego;
