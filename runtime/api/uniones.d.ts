/**
 * Joint type: in a `bisagra` (hinge) they turn about `ancla`. In a `deslizante` (slider), `b`
 * slides along `eje` and does not turn. In a `rueda` (wheel), `b` turns about `ancla` and rides on
 * a spring along `eje`. A `distancia` (distance) is a rod, or with `frecuencia` a spring, from
 * `ancla` on `a` to `anclaB` on `b`. A `cuerda` (rope) is the same, but only pulls. In a
 * `soldadura` (weld) they move as one.
 */
type TipoDeUnion = "bisagra" | "deslizante" | "rueda" | "distancia" | "cuerda" | "soldadura";

/** Joint options. */
interface OpcionesDeUnion extends Partial<AjustesDeUnion> {
  /** Type. */
  tipo: TipoDeUnion;
  /** First piece. */
  a: Pieza;
  /** Second piece. */
  b: Pieza;
  /** Anchor: a world point. Default: the position of `b`; for `distancia` and `cuerda`, of `a`. */
  ancla?: Punto;
  /** Second anchor. Default: the position of `b`. */
  anclaB?: Punto;
  /** Axis. Default: up for `rueda`, right for `deslizante`. */
  eje?: Punto;
  /** Limits (bounds): least and greatest `posicion` of a `bisagra`, `deslizante` or `rueda`. */
  limites?: readonly [number, number];
}

/** Joint. */
interface Union extends AjustesDeUnion {
  /** Identifier. */
  readonly id: number;
  /** Exists: false once it, or either piece, is removed. */
  readonly existe: boolean;
  /** Type. */
  readonly tipo: TipoDeUnion;
  /** First piece. */
  readonly a: Pieza;
  /** Second piece. */
  readonly b: Pieza;
  /** Position: the angle of a `bisagra` or `soldadura`, the travel along `eje`, or the length. */
  readonly posicion: number;
  /** Force: newtons that it bore in the last step. Compare and `quitar()` to make it breakable. */
  readonly fuerza: number;
  /** Remove (destroy). */
  quitar(): void;
}
