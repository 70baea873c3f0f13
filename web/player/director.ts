/** Whoever runs the match on a stage: the player on one device, or an online session. */
export interface Director {
  /** Whether presses go to the match. */
  readonly live: boolean;
  /** The picture was lost or resized, or the toolbar is out of date. */
  redraw(): void;
  /** Escape, P or Start, where the game does not bind them. */
  togglePause?(): void;
  /** One of the game's controls was pressed while it was not live; with `confirm`, Enter or A. */
  wake?(confirm?: boolean): void;
  /** The tab was hidden, or the keyboard went elsewhere. */
  leave?(): void;
  /** The tab shows again. */
  back?(): void;
  /** Sees each key before the game and the focused control do. Returns whether it took it. */
  key?(event: KeyboardEvent): boolean;
}
