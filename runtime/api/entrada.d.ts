/**
 * Pointer: a mouse or a finger, in whole logical pixels of `pantalla`. A drag may go beyond its
 * edges.
 */
interface Puntero {
  /** Horizontal position. */
  readonly x: number;
  /** Vertical position. */
  readonly y: number;
  /** In world: the same point in `mundo`, through its player's camera. */
  readonly enMundo: Punto;
  /** Held: whether it is down. */
  readonly mantenido: boolean;
  /** Pressed: true only in the frame in which it went down. */
  readonly pulsado: boolean;
  /** Released: true only in the frame in which it came up. */
  readonly soltado: boolean;
  /** Wheel: notches of the wheel in this frame; down is positive. */
  readonly rueda: number;
  /**
   * On the interface: whether it is over a button or a panel that its player sees. From a press to
   * its release, whether it went down on one, even if that has since gone.
   */
  readonly enInterfaz: boolean;
}

/** Controls: those of one player, by the names under `controles` in the manifest. */
interface Controles {
  /** Held: whether the action is down. */
  mantenida(accion: string): boolean;
  /** Pressed: true only in the frame in which it went down. */
  pulsada(accion: string): boolean;
  /** Released: true only in the frame in which it came up. */
  soltada(accion: string): boolean;
  /** Axis: from -1 to 1, in steps of 1/127. Right and up are positive. */
  eje(nombre: string): number;
  /** Pointer. */
  readonly puntero: Puntero;
  /** Taken: whether somebody took this seat. */
  readonly ocupado: boolean;
  /** Name: what its player typed in the lobby of an online match, up to 24 characters, or `""`. */
  readonly nombre: string;
  /**
   * Connected: false while its player has dropped out of an online match. A game that says whose turn
   * it is waits for them instead, until they leave or the others go on without them.
   */
  readonly conectado: boolean;
  /** Typing: while true, keys type and press no action, and a phone shows its keyboard. */
  escribiendo: boolean;
  /** Letter: the character typed in this frame, or `""`. Backspace is `"\b"` and Enter `"\n"`. */
  readonly letra: string;
  /**
   * Edit: `texto` with this frame's `letra` added, up to `maximo` graphemes, or its last rubbed
   * out.
   */
  editar(texto: string, maximo?: number): string;
}

/** Input: the first player's controls. */
interface Entrada extends Controles {
  /** Player. From 1 to the manifest's `jugadores`. */
  jugador(numero: number): Controles;
  /** Players: the numbers of the seats that are taken. */
  readonly jugadores: readonly number[];
  /** Online: whether each player has a screen of their own. No script learns whose it runs on. */
  readonly enLinea: boolean;
}

declare const entrada: Entrada;
