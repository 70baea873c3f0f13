/** Difficulty: easy, normal or hard. */
type Dificultad = "facil" | "normal" | "dificil";

/**
 * Result: how a match ends. `victoria` is a win and `derrota` a defeat. `fin` has no winner,
 * `tiempo` means that the manifest's `limiteSegundos` ran out, and `error` is a fault.
 */
type Resultado = "victoria" | "derrota" | "fin" | "tiempo" | "error";

/**
 * Settings: those of `juego.json`. `greengames validar` adds the game's own keys and their types to
 * this interface.
 */
interface Ajustes {
  // biome-ignore lint/suspicious/noExplicitAny: a key that the manifest does not type is the author's to read
  readonly [clave: string]: any;
}

/** Turn rules: people, the bot and `jugabilidad` all play a turn-based game through them. */
interface ReglasDeTurnos<Accion> {
  /**
   * Actions: what is legal now, as JSON values; empty while nobody may move. Read at most once a
   * frame.
   */
  acciones(): readonly Accion[];
  /** Label: the kind of an action, such as a card's id (not its slot). `"e"` is reserved. */
  etiqueta(accion: Accion): string;
  /**
   * Is end of turn: whether the action ends the turn, which labels it `"e"`. Without it, each
   * action is a turn.
   */
  esFinDeTurno?(accion: Accion): boolean;
  /**
   * Turn: who is to move, from 1, or null for nobody. With it, a move counts only from that seat,
   * and the rules below are told their `jugador`. Read at most once a frame.
   */
  turno?(): number | null;
  /** Play: plays one legal action. */
  jugar(accion: Accion, jugador: number): void;
  /** View: all that a player can see, as a JSON value. Read at most once a frame. */
  vista(jugador: number): unknown;
  /**
   * Redeal hidden: deals again whatever `vista` hides, using `azar`, so that a search cannot peek.
   * Put the hidden things in a fixed order before shuffling them. Only the analysis calls it.
   */
  rehacerOculto?(jugador: number): void;
}

/** Turns: what `juego.turnos` returns. */
interface Turnos<Accion> {
  /**
   * Play: plays an action from the game's own controls. Returns false, doing nothing, if it is not
   * legal or it is not the turn of `jugador`, who in a button's callback is whoever clicked.
   */
  jugar(accion: Accion, jugador?: number): boolean;
}

/** Ending: what it tells the players. A text alone is its `motivo`. */
interface Final {
  /** Winner: the player or players who won, from 1. */
  ganador?: number | readonly number[];
  /** Reason: why it ended, for the end card. */
  motivo?: Frase;
}

/**
 * Group: a scene, a menu or a wave. It owns the pieces, joints, timers, listeners, loops and groups
 * made in it, and all that their callbacks and `await`s go on to make.
 */
interface Grupo {
  /** Active: false once it has ended. */
  readonly activo: boolean;
  /**
   * End: removes all that it owns. What its own callback makes after this belongs to the group that
   * opened it. A second call does nothing.
   */
  terminar(): void;
  /** Inside: calls `fn`, and owns what that makes. */
  dentro<T>(fn: () => T): T;
  /** On end: calls `fn` once it has ended. */
  alTerminar(fn: () => void): Cancelable;
}

/** Game: the match's settings, score, frames, endings and published values. */
interface Juego {
  /** Seed: an integer from 0 to 2^32 - 1. */
  readonly semilla: number;
  /** Difficulty. */
  readonly dificultad: Dificultad;
  /** Settings: `ajustes` of the manifest, with the difficulty's laid over them key by key. */
  readonly ajustes: Ajustes;
  /** Score: any finite number; starts at 0. */
  puntaje: number;
  /**
   * Saved progress: what an earlier match passed to `guardar`, or null. It is part of the
   * recording.
   */
  readonly guardado: unknown;
  /** On frame (update): calls `fn` once a frame, before the physics. `dt` is always 1/60. */
  alCuadro(fn: (dt: number) => void): Cancelable;
  /**
   * Win: ends the match as `victoria` when this frame is over. The first ending called for stands.
   */
  ganar(final: Final | string): void;
  ganar(): void;
  /** Lose: ends the match as `derrota`. */
  perder(final: Final | string): void;
  perder(): void;
  /** End: ends the match as `fin`. */
  terminar(final: Final | string): void;
  terminar(): void;
  /** Group (scene): opens a group inside the current one, and calls `fn` in it. */
  grupo(fn?: (grupo: Grupo) => unknown): Grupo;
  /**
   * Note: publishes a JSON value: fingerprinted, visible to the bot, and reported under `datos`.
   */
  anotar(clave: string, valor: unknown): void;
  /**
   * Watch: publishes what `fn` returns at the end of each frame. Like `anotar`, but not reported.
   * `fn` should change nothing, since it is skipped where it could only say the same.
   */
  vigilar(clave: string, fn: () => unknown): void;
  /**
   * Save: asks the host to keep a JSON value of at most 64 KiB for the next match. It throws,
   * naming the key, for what would not come back as it is: a `Set`, a `Date`, an instance,
   * `Infinity`.
   */
  guardar(valor: unknown): void;
  /** Turns: declares the game as turn-based. Once per match. */
  turnos<Accion>(reglas: ReglasDeTurnos<Accion>): Turnos<Accion>;
}

declare const juego: Juego;
