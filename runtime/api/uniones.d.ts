/**
 * - `bisagra`: they turn about `ancla`.
 * - `deslizante`: `b` slides along `eje` and does not turn.
 * - `rueda`: `b` turns about `ancla` and rides on a spring along `eje`.
 * - `distancia`: a rod, or with `frecuencia` a spring, from `ancla` on `a` to `anclaB` on `b`.
 * - `cuerda`: the same, but it only pulls.
 * - `soldadura`: they move as one.
 */
type TipoDeUnion = "bisagra" | "deslizante" | "rueda" | "distancia" | "cuerda" | "soldadura";

interface AjustesDeUnion {
  /** For `bisagra` and `rueda`, radians per second; for `deslizante`, m/s. */
  velocidadMotor: number;
  /** The most that the motor exerts, in N*m or N. 0, the default, turns it off. */
  fuerzaMotor: number;
  /** With a colour, a line is drawn between the anchors. */
  color: Color;
  grosor: number;
}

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
  /** Of a `distancia` or `cuerda`. Default: the distance between the anchors now. */
  largo?: number;
  /** Hertz of the spring in a `distancia`, `soldadura` or `rueda`. 0 is rigid; a `rueda` has 4. */
  frecuencia?: number;
  /** The spring's damping, from 0 to 1. Default 0.7. */
  amortiguacion?: number;
  /** Whether the two pieces still collide. Default false. */
  chocan?: boolean;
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
