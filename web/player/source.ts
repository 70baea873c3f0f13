// What a player plays: a match or a playback on this device, or a seat in an online room.

/** A source's state, by the name that `data-estado` gives it. */
export const PHASE_NAMES = {
  loading: "cargando",
  ready: "listo",
  running: "jugando",
  paused: "pausa",
  passing: "pausa",
  ended: "fin",
  failed: "error",
  connecting: "conectando",
  lobby: "sala",
  joining: "alcanzando",
  countdown: "cuenta",
} as const;

export type Phase = keyof typeof PHASE_NAMES;

/** The part of a source that answers to the person. */
export interface Director {
  /** Whether presses go to the match. */
  readonly live: boolean;
  /** Escape, P or Start, where the game does not bind them. */
  togglePause?(): void;
  /** One of the game's controls was pressed while it was not live; with `confirm`, Enter or A. */
  wake?(confirm?: boolean): void;
  /** The tab was hidden, or the keyboard went elsewhere. */
  leave(): void;
  /** The tab shows again. */
  back(): void;
  /** Sees each key before the game and the focused control do. Returns whether it took it. */
  key(event: KeyboardEvent): boolean;
}

/** How the frames of a source are to be shown, as things stand. */
export interface Showing {
  phase: Phase;
  /** Whether it wants to be asked for frames. */
  flowing: boolean;
  speed: number;
  audible: boolean;
  /** As `Painter.seat`. */
  seat: number | null;
  /** How many play at this device. */
  people: number;
  /** For a source with a clock of its own: how far that is into the frame after the newest. */
  share?: number;
}

export interface Source extends Director {
  readonly showing: Showing;
  /**
   * Plays the frames that were due at `times`, and hands them to `Player.show`. `now` is the time of
   * the refresh. It is not asked again until it has answered.
   */
  advance(times: number[], now: number): Promise<void>;
  /** Brings its toolbar up to date, at each refresh. */
  follow(): void;
  fail(error: unknown): void;
}
