// What importing a map of Tiled or LDtk gives. A cell is one metre wide, y is up, and the origin is
// the map's bottom left corner. Files are named from `recursos/`.

/**
 * Custom properties, or LDtk's fields. A colour is a `Color`, a point a `Punto`, a tile an `imagen`
 * with its `fotograma`. A reference is an object's `id` in Tiled, and a `ReferenciaDeLdtk` in LDtk.
 */
type PropiedadesDeTiled = Readonly<Record<string, unknown>>;

interface LosetaDeTiled {
  readonly clase: string;
  readonly propiedades: PropiedadesDeTiled;
}

/** What every layer has. Its properties include those of the groups around it. */
interface DatosDeCapa {
  readonly nombre: string;
  readonly clase: string;
  /** The names of the groups around it, outermost first. */
  readonly grupos: readonly string[];
  readonly propiedades: PropiedadesDeTiled;
}

interface TilesetDeTiled {
  readonly nombre: string;
  readonly clase: string;
  /** The value of its first tile in a grid. */
  readonly primerValor: number;
  readonly propiedades: PropiedadesDeTiled;
}

/**
 * A layer that is a grid. It comes as several of one name if it stacks tiles, has both values and
 * tiles, or is too large for one grid.
 */
interface CapaDeTiled extends DatosDeCapa {
  /** `valores` is an IntGrid of LDtk, whose cells are numbers and not tiles. */
  readonly tipo: "losetas" | "valores" | "imagen";
  /** Pass it to `mundo.rejilla`. A large map has `tramos` here in the place of `celdas`. */
  readonly rejilla: OpcionesDeMapa;
  /** The tiles that have a class or properties, by their value in the grid without its flips. */
  readonly losetas: Readonly<Record<number, LosetaDeTiled | undefined>>;
}

/** An object or entity. `x` and `y` are its centre or, for a polygon or a line, the origin of its points. */
interface ObjetoDeTiled extends Punto {
  /** No other has it, in the map or in the whole LDtk project. */
  readonly id: number;
  /** LDtk's own identifier, which lasts through edits. */
  readonly iid?: string;
  readonly nombre: string;
  readonly clase: string;
  /** The name of its layer. */
  readonly capa: string;
  readonly propiedades: PropiedadesDeTiled;
  /** Its place, shape, tile and class (as a tag). Spread it into `mundo.crear`. */
  readonly pieza: OpcionesDeFigura;
  /** The shapes of its tile in Tiled's collision editor, as unseen polygons for `mundo.crear`. */
  readonly colisiones?: readonly OpcionesDeFigura[];
  /** The words of a text object. */
  readonly texto?: string;
  /** A text object with its place and style. Pass it to `mundo.texto`. */
  readonly rotulo?: OpcionesDeTexto;
}

/** A map of Tiled, and also the shape of a level of LDtk. */
interface MapaDeTiled {
  readonly columnas: number;
  readonly filas: number;
  /** Metres. They differ from `columnas` and `filas` if the cells are not square, or do not fit. */
  readonly ancho: number;
  readonly alto: number;
  /** The point that the editor calls 0, 0: the top left corner, unless the map is infinite. */
  readonly origen: Punto;
  readonly clase: string;
  readonly fondo?: Color;
  readonly propiedades: PropiedadesDeTiled;
  readonly tilesets: readonly TilesetDeTiled[];
  /** An object's `capa` is the name of one of these. */
  readonly capasDeObjetos: readonly DatosDeCapa[];
  /** Bottom first. */
  readonly capas: readonly CapaDeTiled[];
  /** Those of every object layer, bottom layer first. */
  readonly objetos: readonly ObjetoDeTiled[];
}

interface VecinoDeLdtk {
  readonly nombre: string;
  readonly iid: string;
  /** `encima` and `debajo` are at another `profundidad`. */
  readonly direccion:
    | `${"nor" | "sur"}${"este" | "oeste"}`
    | ("norte" | "sur" | "este" | "oeste" | "encima" | "debajo" | "solapado");
}

/** `x` and `y` are its bottom left corner in its world. All that it holds is measured from there. */
interface NivelDeLdtk extends MapaDeTiled, Punto {
  readonly nombre: string;
  readonly iid: string;
  /** Empty unless the project has several worlds. */
  readonly mundo: string;
  readonly profundidad: number;
  readonly vecinos: readonly VecinoDeLdtk[];
}

/** A field that points at an entity: that object's `id` and `iid`, and the name of its level. */
interface ReferenciaDeLdtk {
  readonly id: number;
  readonly iid: string;
  readonly nivel: string;
}

interface MundoDeLdtk {
  readonly niveles: readonly NivelDeLdtk[];
}

declare module "*.tmx" {
  const mapa: MapaDeTiled;
  export default mapa;
}

declare module "*.tmj" {
  const mapa: MapaDeTiled;
  export default mapa;
}

declare module "*.ldtk" {
  const proyecto: MundoDeLdtk;
  export const niveles: MundoDeLdtk["niveles"];
  export default proyecto;
}

declare module "*.txt" {
  /** With no byte order mark, and with `\n` at the end of each line. */
  const texto: string;
  export default texto;
}

declare module "*.csv" {
  const texto: string;
  export default texto;
}
