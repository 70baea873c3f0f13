// `greengames/matematicas`: vectors, angles and the small mathematics of games. It needs nothing of
// the room, so a bot or a unit test can import it too.
//
// A `Punto` is anything with `x` and `y`, such as a piece. Those of a child are from its parent, so
// pass its `absoluta` to compare it with other pieces. Angles are radians from the x axis toward y.

/**
 * Vector: it never changes, since each operation gives a new one. Spreading it gives `x` and `y`.
 */
export class Vector implements Punto {
  /** Horizontal part. */
  declare readonly x: number;
  /** Vertical part. */
  declare readonly y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  /** Length. */
  get largo(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  /** Angle: from -pi to pi. */
  get angulo(): number {
    return Math.atan2(this.y, this.x);
  }

  /** As a velocity: spread it into a piece's options, or give it to `Object.assign`. */
  get comoVelocidad(): { vx: number; vy: number } {
    return { vx: this.x, vy: this.y };
  }

  /** Plus. */
  mas(otro: Punto): Vector {
    return new Vector(this.x + otro.x, this.y + otro.y);
  }

  /** Minus. */
  menos(otro: Punto): Vector {
    return new Vector(this.x - otro.x, this.y - otro.y);
  }

  /** Times: multiplied by a number. */
  por(factor: number): Vector {
    return new Vector(this.x * factor, this.y * factor);
  }

  /**
   * With length: the same direction at this length, so `conLargo(1)` normalises it. Zero stays
   * zero.
   */
  conLargo(largo: number): Vector {
    const now = this.largo;
    return this.por(now > 0 ? largo / now : 0);
  }

  /** Limited: no longer than `maximo`. */
  limitado(maximo: number): Vector {
    const now = this.largo;
    return this.por(now > maximo ? maximo / now : 1);
  }

  /** Rotated: by an angle. */
  girado(angulo: number): Vector {
    const cosine = Math.cos(angulo);
    const sine = Math.sin(angulo);
    return new Vector(this.x * cosine - this.y * sine, this.x * sine + this.y * cosine);
  }

  /** Interpolated (lerp): this one at 0, and `otro` at 1. */
  interpolado(otro: Punto, parte: number): Vector {
    return new Vector(interpolar(this.x, otro.x, parte), interpolar(this.y, otro.y, parte));
  }

  /** Moved toward: at most `paso` nearer to `meta`. It lands exactly on it. */
  acercado(meta: Punto, paso: number): Vector {
    const gap = distancia(this, meta);
    return gap > paso && gap > 0 ? this.interpolado(meta, paso / gap) : new Vector(meta.x, meta.y);
  }

  /** Dot product. */
  productoEscalar(otro: Punto): number {
    return this.x * otro.x + this.y * otro.y;
  }

  /** Cross product: positive if the angle grows from this one to `otro`. */
  productoCruz(otro: Punto): number {
    return this.x * otro.y - this.y * otro.x;
  }
}

/** Vector: one from its parts, or from where a point or a piece is now. */
export function vector(x: number, y: number): Vector;
export function vector(punto: Punto): Vector;
export function vector(first: number | Punto, y = 0): Vector {
  return typeof first === "number" ? new Vector(first, y) : new Vector(first.x, first.y);
}

/** Polar: a vector from its angle and its length. */
export function polar(angulo: number, largo = 1): Vector {
  return new Vector(largo * Math.cos(angulo), largo * Math.sin(angulo));
}

/** Velocity of: that of a piece, as a vector. */
export function velocidadDe(pieza: { readonly vx: number; readonly vy: number }): Vector {
  return new Vector(pieza.vx, pieza.vy);
}

/** Distance. */
export function distancia(a: Punto, b: Punto): number {
  const x = b.x - a.x;
  const y = b.y - a.y;
  return Math.sqrt(x * x + y * y);
}

/** Direction: from one point to another, as a vector of length 1; zero if they are the same. */
export function direccion(desde: Punto, hasta: Punto): Vector {
  return new Vector(hasta.x - desde.x, hasta.y - desde.y).conLargo(1);
}

/** Angle toward: that from one point to another. */
export function anguloHacia(desde: Punto, hasta: Punto): number {
  return Math.atan2(hasta.y - desde.y, hasta.x - desde.x);
}

/** Clamp: `valor`, kept from `minimo` to `maximo`. */
export function limitar(valor: number, minimo: number, maximo: number): number {
  return Math.min(maximo, Math.max(minimo, valor));
}

/** Interpolate (lerp): `desde` at 0, `hasta` at 1, and on in the same line beyond those. */
export function interpolar(desde: number, hasta: number, parte: number): number {
  return parte === 1 ? hasta : desde + (hasta - desde) * parte;
}

/** Proportion (inverse lerp): 0 at `desde` and 1 at `hasta`. 0 if those are equal. */
export function proporcion(desde: number, hasta: number, valor: number): number {
  return desde === hasta ? 0 : (valor - desde) / (hasta - desde);
}

/** Move toward: `valor`, brought at most `paso` nearer to `meta`. It lands exactly on it. */
export function acercar(valor: number, meta: number, paso: number): number {
  return limitar(meta, valor - paso, valor + paso);
}

/** Wrap: `valor` brought round into the range from `minimo` to just under `maximo`. */
export function envolver(valor: number, minimo: number, maximo: number): number {
  const span = maximo - minimo;
  const wrapped = valor - span * Math.floor((valor - minimo) / span);
  // Rounding may leave it a hair outside.
  return span === 0 || wrapped < minimo || wrapped >= maximo ? minimo : wrapped;
}

/** Turn between: the shortest one between two angles, from -pi to pi. */
export function giroEntre(desde: number, hasta: number): number {
  return envolver(hasta - desde, -Math.PI, Math.PI);
}

/** Turn toward: `angulo`, turned the short way to `meta` by at most `paso`. */
export function girarHacia(angulo: number, meta: number, paso: number): number {
  return angulo + limitar(giroEntre(angulo, meta), -paso, paso);
}
