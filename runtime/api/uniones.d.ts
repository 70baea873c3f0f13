/**
 * - `bisagra`: they turn about `ancla`.
 * - `deslizante`: `b` slides along `eje` and does not turn.
 * - `rueda`: `b` turns about `ancla` and rides on a spring along `eje`.
 * - `distancia`: a rod, or with `frecuencia` a spring, from `ancla` on `a` to `anclaB` on `b`.
 * - `cuerda`: the same, but it only pulls.
 * - `soldadura`: they move as one.
 */
type TipoDeUnion = "bisagra" | "deslizante" | "rueda" | "distancia" | "cuerda" | "soldadura";

interface OpcionesDeUnion extends Partial<AjustesDeUnion> {
  tipo: TipoDeUnion;
  a: Pieza;
  b: Pieza;
  /** A world point. Default: the position of `b`; for `distancia` and `cuerda`, of `a`. */
  ancla?: Punto;
  /** Default: the position of `b`. */
  anclaB?: Punto;
  /** Default: up for `rueda`, right for `deslizante`. */
  eje?: Punto;
  /** Least and greatest `posicion` of a `bisagra`, `deslizante` or `rueda`. */
  limites?: readonly [number, number];
}

interface Union extends AjustesDeUnion {
  readonly id: number;
  /** False once it, or either piece, is removed. */
  readonly existe: boolean;
  readonly tipo: TipoDeUnion;
  readonly a: Pieza;
  readonly b: Pieza;
  /** The angle of a `bisagra` or `soldadura`, the travel along `eje`, or the length. */
  readonly posicion: number;
  /** Newtons that it bore in the last step. Compare and `quitar()` to make it breakable. */
  readonly fuerza: number;
  quitar(): void;
}
