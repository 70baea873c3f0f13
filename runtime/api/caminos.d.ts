// Ways over the cells of a grid: `rejilla.camino` and `rejilla.flujo`. Each search is charged for the
// size of its grid.

/** Place: a cell, or a point or a piece, which stands for the cell under it. */
type Lugar = Casilla | Punto;

/** Step: a cell of a way, with its centre as `x` and `y`. */
interface Paso extends Casilla, Punto {}

/** Path options. */
interface OpcionesDeCamino {
  /**
   * Costs: by a cell's value, what it costs to enter, above 0. `Infinity` is a wall. Any other cell
   * costs 1, or is a wall if it is among the grid's `solidas` or `formas`. At most 256 values.
   */
  costos?: Readonly<Record<number, number>>;
  /** Diagonals: they cost 1.41 times as much, and never cut the corner of a wall. Default false. */
  diagonales?: boolean;
}

/** Flow field. It knows the cells as they were when it was made, and is of use while its grid exists. */
interface Flujo {
  /** Distance: the cost of the way to the goal. `Infinity` if there is none. */
  distancia(desde: Lugar): number;
  /** Next: the first step of that way. Null at the goal, or if there is no way. */
  siguiente(desde: Lugar): Paso | null;
  /** Path: the whole of it, with both its ends, or null. */
  camino(desde: Lugar): Paso[] | null;
}
