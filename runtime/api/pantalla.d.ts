interface OpcionesDeSeguimiento {
  /** The share of the gap that stays open each frame, from 0 to under 1. Default 0.85. */
  suavizado?: number;
  /** The part of the world that the view stays inside. */
  limites?: { izquierda?: number; derecha?: number; abajo?: number; arriba?: number };
}

interface Camara {
  /** Jumps to a piece and then follows it at the end of each frame; null stops. */
  seguir(pieza: Pieza | null, opciones?: OpcionesDeSeguimiento): void;
  /** Shakes the drawing only. */
  sacudir(pixeles: number, segundos: number): void;
}

/** Logical pixels from the top left corner, y down. The player scales them to fit its window. */
interface Pantalla extends Espacio {
  /** The manifest's `resolucion`; default 960 by 540. */
  readonly ancho: number;
  readonly alto: number;
  fondo: Color;
  readonly camara: Camara;
  crear(opciones: OpcionesDeFigura): Pieza;
  /** A box that starts dark and rounded, to go behind text. It keeps clicks from buttons under it. */
  panel(opciones: Partial<Movimiento & Aspecto & Tamano>): Pieza;
  boton(opciones: OpcionesDeBoton): Boton;
  rejilla(opciones: OpcionesDeRejilla): Rejilla;
  aMundo(punto: Punto): Punto;
  aPantalla(punto: Punto): Punto;
}

declare const pantalla: Pantalla;
