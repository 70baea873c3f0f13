// Side-view levels that come with a proof that they can be finished. `greengames/plataformas` turns
// one into terrain, platforms and a hero. Cells count from the bottom left, with y up. A tick is
// the time that the hero takes to walk one cell.

type MetodoDeNivel =
  "nnb" | "np-astar" | "pf-astar" | "estatico" | "teg-astar" | "teg-dp" | "mixto";

/** The rhythm of a level or of one section. A method refuses the knobs that it has no use for. */
interface Perillas {
  /** Switches per 100 cells travelled. Default 5; for `mixto`, 3. */
  densidad?: number;
  /** Least cells between two switches, from 4. Default 8; for `mixto`, 16. */
  separacion?: number;
  /** The share of the time spent riding platforms. Default 0.3; for `mixto`, 0.25. */
  viaje?: number;
  /** Least ticks from the end of one ride to the start of the next. Default 6. */
  pausa?: number;
  /** How thick pits and obstacles lie, from 0 to 1. Default 0.3. */
  peligro?: number;
}

interface PerfilDeMovimiento {
  /** Cells a second: 4, 5, 6 (the default), 7.5 or 10. */
  velocidad: number;
  /** Cells that a jump climbs, from 1 to 4. Default 2. */
  salto: number;
  /** Cells that a jump advances, from 3 to 6 and at least `salto`. Default 4. */
  alcance: number;
}

interface OpcionesDeNivel extends Perillas {
  /** `pf-astar` (switches), `teg-dp` (platforms) and `mixto` (both) meet their knobs or throw. */
  metodo: MetodoDeNivel;
  /** From 24 to 400. */
  ancho: number;
  /** From the jump's height plus 10, to 40. Default 18. */
  alto?: number;
  /** What a switch does. Default `gravedad`. */
  mecanica?: "gravedad" | "mundos";
  /** Ticks in which a platform goes and comes back: a multiple of 4. Default 40 for a reach of 4. */
  periodo?: number;
  perfil?: Partial<PerfilDeMovimiento>;
  /** Cuts the route into up to 16 equal parts, each with its knobs laid over the level's. */
  tramos?: readonly Perillas[];
  /** Gives the level of `greengames niveles generar --semilla`. Default: drawn from `azar`. */
  semilla?: number;
  /** The generator's version. Default 1, for ever: a later one must be asked for. */
  version?: 1;
}

/** A cell on a layer. Layer 1 is the other world, or gravity pointing up. */
interface LugarDeNivel extends Punto {
  readonly capa: number;
}

/** A platform or an obstacle. At tick `i * paso` it is at `ruta[i]`, and then it starts over. */
interface MovilDeNivel {
  readonly capa: number;
  /** Cells that it covers, from its route to the right. */
  readonly ancho: number;
  readonly paso: number;
  readonly ruta: readonly Punto[];
}

/** One move, and the cell in which it ends at tick `t`. */
interface PasoDeTestigo extends LugarDeNivel {
  readonly accion:
    | "andar"
    | "esperar"
    | "saltar"
    | "caer"
    | "cambiar"
    | "subir"
    | "viajar"
    | "bajar";
  readonly t: number;
  /** Left (-1) or right (1), held for `cuadros` frames after the move's first `desde`. */
  readonly tecla?: { readonly sentido: number; readonly desde: number; readonly cuadros: number };
}

/** The level file's own shape. */
interface Nivel {
  readonly formato: number;
  readonly ancho: number;
  readonly alto: number;
  readonly mecanica: "ninguna" | "gravedad" | "mundos";
  readonly periodo: number;
  readonly perfil: Readonly<PerfilDeMovimiento>;
  readonly inicio: Punto;
  readonly meta: Punto;
  /** One terrain, or two for `mundos`: rows from the top, of `.` air, `#` rock, `o` switch, `^` spikes. */
  readonly capas: readonly (readonly string[])[];
  readonly plataformas: readonly MovilDeNivel[];
  readonly obstaculos: readonly MovilDeNivel[];
  /** The quickest way from `inicio` to `meta`. */
  readonly testigo: readonly PasoDeTestigo[];
  /** Measured on the witness. `cumple` says whether it meets the knobs. */
  readonly metricas: Readonly<Record<string, number | boolean | null>>;
}

interface Niveles {
  /**
   * A solvable level that cannot be solved without its mechanic. Throws if the knobs cannot be met.
   * Its work counts toward the frame's operations.
   */
  generar(opciones: OpcionesDeNivel): Nivel;
}

declare const niveles: Niveles;
