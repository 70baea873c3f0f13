interface OpcionesDeSeguimiento {
  /** The share of the gap that stays open each frame, from 0 to under 1. Default 0.85. */
  suavizado?: number;
  /**
   * The part of the world that the view stays inside until the next `seguir`, however it is moved,
   * zoomed, turned or shaken. A view that does not fit is centred on it.
   */
  limites?: { izquierda?: number; derecha?: number; abajo?: number; arriba?: number };
}

interface Camara {
  /** Jumps to a piece and then follows it at the end of each frame. Null follows nothing. */
  seguir(pieza: Pieza | null, opciones?: OpcionesDeSeguimiento): void;
  /** Shakes the drawing only. */
  sacudir(pixeles: number, segundos: number): void;
  /** Those of `pantalla`, through this camera. */
  aMundo(punto: Punto): Punto;
  aPantalla(punto: Punto): Punto;
}

/** Logical pixels from the top left corner, y down. The player scales them to fit its window. */
interface Pantalla extends Espacio {
  /** The manifest's `resolucion`; default 960 by 540. */
  readonly ancho: number;
  readonly alto: number;
  fondo: Color;
  readonly camara: Camara;
  /** One player's own. Until it is first changed, it is `camara`. */
  camaraDe(jugador: number): Camara;
  crear<D = Datos>(opciones: OpcionesDeFigura<D>): Pieza<D>;
  /** A box that starts dark and rounded, to go behind text. It keeps clicks from buttons under it. */
  panel<D = Datos>(opciones: OpcionesComunes<D> & Partial<Tamano>): Pieza<D>;
  boton<D = Datos>(opciones: OpcionesDeBoton<D>): Boton<D>;
  rejilla<D = Datos>(opciones: OpcionesDeRejilla<D>): Rejilla<D>;
  aMundo(punto: Punto): Punto;
  aPantalla(punto: Punto): Punto;
}

declare const pantalla: Pantalla;
