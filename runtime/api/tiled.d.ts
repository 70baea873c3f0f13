// What `import mapa from "../recursos/nivel.tmj"` gives. One cell is one metre, y is up, and the
// origin is the map's bottom left corner. Files are named from `recursos/`.

/** Custom properties, as set in Tiled. A colour is a `Color`. */
type PropiedadesDeTiled = Readonly<Record<string, unknown>>;

interface LosetaDeTiled {
  readonly clase: string;
  readonly propiedades: PropiedadesDeTiled;
}

/** A tile layer. One that uses several tilesets comes as one of these for each. */
interface CapaDeTiled {
  readonly nombre: string;
  readonly propiedades: PropiedadesDeTiled;
  /** Pass it to `mundo.rejilla`. */
  readonly rejilla: OpcionesDeMapa;
  /** The tiles that have a class or properties, by their value in the grid. */
  readonly losetas: Readonly<Record<number, LosetaDeTiled | undefined>>;
}

/** An object. `x` and `y` are its centre or, for a polygon or a line, the origin of its points. */
interface ObjetoDeTiled extends Punto {
  readonly id: number;
  readonly nombre: string;
  readonly clase: string;
  /** The name of its layer. */
  readonly capa: string;
  readonly propiedades: PropiedadesDeTiled;
  /** Its place, shape, tile and class (as a tag). Spread it into `mundo.crear`. */
  readonly pieza: OpcionesDeFigura;
  /** The words of a text object. */
  readonly texto?: string;
}

interface MapaDeTiled {
  readonly columnas: number;
  readonly filas: number;
  readonly fondo?: Color;
  readonly propiedades: PropiedadesDeTiled;
  /** Bottom first. */
  readonly capas: readonly CapaDeTiled[];
  /** Those of every object layer, bottom layer first. */
  readonly objetos: readonly ObjetoDeTiled[];
}

declare module "*.tmj" {
  const mapa: MapaDeTiled;
  export default mapa;
}
