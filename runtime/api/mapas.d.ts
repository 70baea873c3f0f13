// What importing a map of Tiled or LDtk gives. A cell is one metre wide, y is up, and the origin is
// the map's bottom left corner. Files are named from `recursos/`.

/**
 * Properties: custom properties, or LDtk's fields. A colour is a `Color`, a point a `Punto`, a tile
 * an `imagen` with its `fotograma`. A reference is an object's `id` in Tiled, and a
 * `ReferenciaDeLdtk` in LDtk.
 */
type PropiedadesDeTiled = Readonly<Record<string, unknown>>;

/** Tile. */
interface LosetaDeTiled {
  /** Class. */
  readonly clase: string;
  /** Properties. */
  readonly propiedades: PropiedadesDeTiled;
}

/** Layer data: what every layer has. Its properties include those of the groups around it. */
interface DatosDeCapa {
  /** Name. */
  readonly nombre: string;
  /** Class. */
  readonly clase: string;
  /** Groups: the names of the groups around it, outermost first. */
  readonly grupos: readonly string[];
  /** Properties. */
  readonly propiedades: PropiedadesDeTiled;
}

/** Tileset. */
interface TilesetDeTiled {
  /** Name. */
  readonly nombre: string;
  /** Class. */
  readonly clase: string;
  /** First value: the value of its first tile in a grid. */
  readonly primerValor: number;
  /** Properties. */
  readonly propiedades: PropiedadesDeTiled;
}

/**
 * Layer: a layer that is a grid. It comes as several of one name if it stacks tiles, has both
 * values and tiles, or is too large for one grid.
 */
interface CapaDeTiled extends DatosDeCapa {
  /**
   * Type: tiles, values or an image. `valores` is an IntGrid of LDtk, whose cells are numbers and
   * not tiles.
   */
  readonly tipo: "losetas" | "valores" | "imagen";
  /** Grid: pass it to `mundo.rejilla`. A large map has `tramos` here in the place of `celdas`. */
  readonly rejilla: OpcionesDeMapa;
  /**
   * Tiles: the tiles that have a class or properties, by their value in the grid without its flips.
   */
  readonly losetas: Readonly<Record<number, LosetaDeTiled | undefined>>;
}

/**
 * Object: an object or entity. `x` and `y` are its centre or, for a polygon or a line, the origin
 * of its points.
 */
interface ObjetoDeTiled extends Punto {
  /** Identifier: no other has it, in the map or in the whole LDtk project. */
  readonly id: number;
  /** Instance identifier: LDtk's own identifier, which lasts through edits. */
  readonly iid?: string;
  /** Name. */
  readonly nombre: string;
  /** Class. */
  readonly clase: string;
  /** Layer: the name of its layer. */
  readonly capa: string;
  /** Properties. */
  readonly propiedades: PropiedadesDeTiled;
  /** Piece: its place, shape, tile and class (as a tag). Spread it into `mundo.crear`. */
  readonly pieza: OpcionesDeFigura;
  /**
   * Collisions: the shapes of its tile in Tiled's collision editor, as unseen polygons for
   * `mundo.crear`.
   */
  readonly colisiones?: readonly OpcionesDeFigura[];
  /** Text: the words of a text object. */
  readonly texto?: string;
  /** Caption: a text object with its place and style. Pass it to `mundo.texto`. */
  readonly rotulo?: OpcionesDeTexto;
}

/** Map: a map of Tiled, and also the shape of a level of LDtk. */
interface MapaDeTiled {
  /** Columns. */
  readonly columnas: number;
  /** Rows. */
  readonly filas: number;
  /**
   * Width: metres. They differ from `columnas` and `filas` if the cells are not square, or do not
   * fit.
   */
  readonly ancho: number;
  /** Height. */
  readonly alto: number;
  /**
   * Origin: the point that the editor calls 0, 0: the top left corner, unless the map is infinite.
   */
  readonly origen: Punto;
  /** Class. */
  readonly clase: string;
  /** Background. */
  readonly fondo?: Color;
  /** Properties. */
  readonly propiedades: PropiedadesDeTiled;
  /** Tilesets. */
  readonly tilesets: readonly TilesetDeTiled[];
  /** Object layers: an object's `capa` is the name of one of these. */
  readonly capasDeObjetos: readonly DatosDeCapa[];
  /** Layers: bottom first. */
  readonly capas: readonly CapaDeTiled[];
  /** Objects: those of every object layer, bottom layer first. */
  readonly objetos: readonly ObjetoDeTiled[];
}

/** Neighbour. */
interface VecinoDeLdtk {
  /** Name. */
  readonly nombre: string;
  /** Instance identifier. */
  readonly iid: string;
  /**
   * Direction: a point of the compass, or above, below or overlapping. `encima` and `debajo` are at
   * another `profundidad`.
   */
  readonly direccion:
    | `${"nor" | "sur"}${"este" | "oeste"}`
    | ("norte" | "sur" | "este" | "oeste" | "encima" | "debajo" | "solapado");
}

/**
 * LDtk level: `x` and `y` are its bottom left corner in its world. All that it holds is measured
 * from there.
 */
interface NivelDeLdtk extends MapaDeTiled, Punto {
  /** Name. */
  readonly nombre: string;
  /** Instance identifier. */
  readonly iid: string;
  /** World: empty unless the project has several worlds. */
  readonly mundo: string;
  /** Depth. */
  readonly profundidad: number;
  /** Neighbours. */
  readonly vecinos: readonly VecinoDeLdtk[];
}

/**
 * LDtk reference: a field that points at an entity: that object's `id` and `iid`, and the name of
 * its level.
 */
interface ReferenciaDeLdtk {
  /** Identifier. */
  readonly id: number;
  /** Instance identifier. */
  readonly iid: string;
  /** Level. */
  readonly nivel: string;
}

/** LDtk project. */
interface MundoDeLdtk {
  /** Levels. */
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
