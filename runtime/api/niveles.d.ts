// Side-view levels that come with a proof that they can be finished. `greengames/plataformas` turns
// one into terrain, platforms and a hero. Cells count from the bottom left, with y up. A tick is
// the time that the hero takes to walk one cell.

/** Level method. */
type MetodoDeNivel =
  "nnb" | "np-astar" | "pf-astar" | "estatico" | "teg-astar" | "teg-dp" | "mixto";

/**
 * Knobs: the rhythm of a level or of one section. A method refuses the knobs that it has no use
 * for.
 */
interface Perillas {
  /** Density: switches per 100 cells travelled. Default 5; for `mixto`, 3. */
  densidad?: number;
  /** Spacing: least cells between two switches, from 4. Default 8; for `mixto`, 16. */
  separacion?: number;
  /** Riding: the share of the time spent riding platforms. Default 0.3; for `mixto`, 0.25. */
  viaje?: number;
  /** Pause: least ticks from the end of one ride to the start of the next. Default 6. */
  pausa?: number;
  /** Danger: how thick pits and obstacles lie, from 0 to 1. Default 0.3. */
  peligro?: number;
}

/** Movement profile. */
interface PerfilDeMovimiento {
  /** Speed: cells a second: 4, 5, 6 (the default), 7.5 or 10. */
  velocidad: number;
  /** Jump: cells that a jump climbs, from 1 to 4. Default 2. */
  salto: number;
  /** Reach: cells that a jump advances, from 3 to 6 and at least `salto`. Default 4. */
  alcance: number;
}

/** Level options. */
interface OpcionesDeNivel extends Perillas {
  /**
   * Method: `pf-astar` (switches), `teg-dp` (platforms) and `mixto` (both) meet their knobs or
   * throw.
   */
  metodo: MetodoDeNivel;
  /** Width. From 24 to 400. */
  ancho: number;
  /** Height: from the jump's height plus 10, to 40. Default 18. */
  alto?: number;
  /** Mechanic: whether a switch flips gravity or swaps worlds. Default `gravedad`. */
  mecanica?: "gravedad" | "mundos";
  /**
   * Period: ticks in which a platform goes and comes back: a multiple of 4. Default 40 for a reach
   * of 4.
   */
  periodo?: number;
  /** Profile. */
  perfil?: Partial<PerfilDeMovimiento>;
  /**
   * Sections: cuts the route into up to 16 equal parts, each with its knobs laid over the level's.
   */
  tramos?: readonly Perillas[];
  /**
   * Seed: gives the level of `greengames niveles generar --semilla`. Default: drawn from `azar`.
   */
  semilla?: number;
  /** Version: the generator's version. Default 1, for ever: a later one must be asked for. */
  version?: 1;
}

/** Level place: a cell on a layer. Layer 1 is the other world, or gravity pointing up. */
interface LugarDeNivel extends Punto {
  /** Layer. */
  readonly capa: number;
}

/**
 * Mover: a platform or an obstacle. At tick `i * paso` it is at `ruta[i]`, and then it starts over.
 */
interface MovilDeNivel {
  /** Layer. */
  readonly capa: number;
  /** Width: cells that it covers, from its route to the right. */
  readonly ancho: number;
  /** Step. */
  readonly paso: number;
  /** Route. */
  readonly ruta: readonly Punto[];
}

/** Witness step: one move, and the cell in which it ends at tick `t`. */
interface PasoDeTestigo extends LugarDeNivel {
  /** Action: walk, wait, jump, fall, switch, board, ride or get off. */
  readonly accion:
    | "andar"
    | "esperar"
    | "saltar"
    | "caer"
    | "cambiar"
    | "subir"
    | "viajar"
    | "bajar";
  /** Tick. */
  readonly t: number;
  /** Key: left (-1) or right (1), held for `cuadros` frames after the move's first `desde`. */
  readonly tecla?: { readonly sentido: number; readonly desde: number; readonly cuadros: number };
}

/** Level: the level file's own shape. */
interface Nivel {
  /** Format. */
  readonly formato: number;
  /** Width. */
  readonly ancho: number;
  /** Height. */
  readonly alto: number;
  /** Mechanic. */
  readonly mecanica: "ninguna" | "gravedad" | "mundos";
  /** Period. */
  readonly periodo: number;
  /** Profile. */
  readonly perfil: Readonly<PerfilDeMovimiento>;
  /** Start. */
  readonly inicio: Punto;
  /** Goal. */
  readonly meta: Punto;
  /**
   * Layers: one terrain, or two for `mundos`: rows from the top, of `.` air, `#` rock, `o` switch,
   * `^` spikes.
   */
  readonly capas: readonly (readonly string[])[];
  /** Platforms. */
  readonly plataformas: readonly MovilDeNivel[];
  /** Obstacles. */
  readonly obstaculos: readonly MovilDeNivel[];
  /** Witness: the quickest way from `inicio` to `meta`. */
  readonly testigo: readonly PasoDeTestigo[];
  /** Metrics: measured on the witness. `cumple` says whether it meets the knobs. */
  readonly metricas: Readonly<Record<string, number | boolean | null>>;
}

/** Levels. */
interface Niveles {
  /**
   * Generate: a solvable level that cannot be solved without its mechanic. Throws if the knobs
   * cannot be met. Its work counts toward the frame's operations.
   */
  generar(opciones: OpcionesDeNivel): Nivel;
}

declare const niveles: Niveles;
