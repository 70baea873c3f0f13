// A Tiled map with everything resolved: tilesets loaded, cells decoded, groups flattened. It is plain
// JSON. Positions are Tiled's own: pixels from the top left, y down. Files are named relative to
// the map's folder, with forward slashes.

export type Propiedades = Record<string, unknown>;

export interface Loseta {
  clase: string;
  propiedades: Propiedades;
  /** In a collection of images. */
  imagen?: string;
  /** `loseta` counts from 0 within the tileset. */
  animacion?: { loseta: number; ms: number }[];
}

export interface Conjunto {
  nombre: string;
  /** The value of its first tile in a layer's `celdas`. */
  primerId: number;
  /** One more than its last tile's number. */
  cantidad: number;
  columnas: number;
  /** Missing in a collection of images. */
  imagen?: string;
  anchoDeCelda: number;
  altoDeCelda: number;
  margen: number;
  separacion: number;
  propiedades: Propiedades;
  /** By number from 0, for the tiles of which the tileset says anything. */
  losetas: Record<string, Loseta>;
}

export interface Objeto {
  id: number;
  nombre: string;
  clase: string;
  forma: "caja" | "elipse" | "capsula" | "punto" | "poligono" | "linea" | "loseta" | "texto";
  /** The middle of its box, after rotation; for a `poligono` or `linea`, the origin of `puntos`. */
  x: number;
  y: number;
  ancho: number;
  alto: number;
  /** Clockwise. */
  grados: number;
  visible: boolean;
  puntos?: { x: number; y: number }[];
  /** Like a cell: a tile's value, with its flips. */
  loseta?: number;
  texto?: string;
  /** Its own, over its template's and its tile's. */
  propiedades: Propiedades;
}

/** Visibility, opacity, offset, parallax and properties include those of the groups around it. */
interface CapaBase {
  nombre: string;
  clase: string;
  /** Outermost first. */
  grupos: string[];
  visible: boolean;
  opacidad: number;
  x: number;
  y: number;
  paralaje: { x: number; y: number };
  propiedades: Propiedades;
}

export interface CapaDeLosetas extends CapaBase {
  tipo: "losetas";
  /** Row by row from the top; 0 is empty. The top three bits are flips: see `tileOf`. */
  celdas: number[];
}

export interface CapaDeObjetos extends CapaBase {
  tipo: "objetos";
  objetos: Objeto[];
}

export interface CapaDeImagen extends CapaBase {
  tipo: "imagen";
  imagen: string;
}

export type Capa = CapaDeLosetas | CapaDeObjetos | CapaDeImagen;

export interface Mapa {
  columnas: number;
  filas: number;
  anchoDeCelda: number;
  altoDeCelda: number;
  /** `#rrggbb` or `#rrggbbaa`, like every colour property. */
  fondo?: string;
  propiedades: Propiedades;
  /** In order of `primerId`. */
  conjuntos: Conjunto[];
  /** Bottom first. */
  capas: Capa[];
}

/** Below the three flips and the bit that only hexagonal maps use. */
export const TILE_BITS = 0x0fffffff;

/** The tileset of a cell's value and the tile's number in it, or undefined if none has it. */
export function tileOf(tilesets: Conjunto[], value: number) {
  const id = value & TILE_BITS;
  const tileset = tilesets.findLast(({ primerId }) => primerId <= id);
  if (!tileset || id - tileset.primerId >= tileset.cantidad) return undefined;
  const number = id - tileset.primerId;
  return { tileset, number, tile: tileset.losetas[number] };
}
