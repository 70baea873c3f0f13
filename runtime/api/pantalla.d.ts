/** Follow options. */
interface OpcionesDeSeguimiento {
  /**
   * Smoothing: the share of the gap that stays open each frame, from 0 to under 1. Default 0.85.
   */
  suavizado?: number;
  /**
   * Limits (bounds): the left, right, bottom and top of the part of the world that the view stays
   * inside until the next `seguir`, however it is moved, zoomed, turned or shaken. A view that does
   * not fit is centred on it.
   */
  limites?: { izquierda?: number; derecha?: number; abajo?: number; arriba?: number };
}

/** Camera: the view of `mundo`. */
interface Camara {
  /**
   * Follow: jumps to a piece and then follows it at the end of each frame. Null follows nothing.
   */
  seguir(pieza: Pieza | null, opciones?: OpcionesDeSeguimiento): void;
  /** Shake: moves the drawing only. */
  sacudir(pixeles: number, segundos: number): void;
  /** To world: as that of `pantalla`, through this camera. */
  aMundo(punto: Punto): Punto;
  /** To screen: as that of `pantalla`, through this camera. */
  aPantalla(punto: Punto): Punto;
}

/**
 * Screen: the space of the interface, in logical pixels from the top left corner, with y down. The
 * player scales it to fit its window.
 */
interface Pantalla extends Espacio {
  /** Width: the manifest's `resolucion`; default 960 by 540. */
  readonly ancho: number;
  /** Height. */
  readonly alto: number;
  /** Background. */
  fondo: Color;
  /** Camera. */
  readonly camara: Camara;
  /** Camera of: one player's own. Until it is first changed, it is `camara`. */
  camaraDe(jugador: number): Camara;
  /** Create: makes a shape or an image, with no body. */
  crear<D = Datos>(opciones: OpcionesDeFigura<D>): Pieza<D>;
  /**
   * Panel: a box that starts dark and rounded, to go behind text. It keeps clicks from buttons
   * under it.
   */
  panel<D = Datos>(opciones: OpcionesComunes<D> & Partial<Tamano>): Pieza<D>;
  /** Button: makes one, for the pointer, the keyboard and gamepads. */
  boton<D = Datos>(opciones: OpcionesDeBoton<D>): Boton<D>;
  /** Grid: makes one, such as a board. */
  rejilla<D = Datos>(opciones: OpcionesDeRejilla<D>): Rejilla<D>;
  /** To world: the point of `mundo` that is seen at a point of the screen. */
  aMundo(punto: Punto): Punto;
  /** To screen: where a point of `mundo` is seen. */
  aPantalla(punto: Punto): Punto;
}

declare const pantalla: Pantalla;
