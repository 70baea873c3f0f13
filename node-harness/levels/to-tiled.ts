import { type Cell, type Level, type Mover, TILE } from "../../runtime/host/contract/levels.ts";
import { routeText } from "./route-text.ts";

export const TILESET_IMAGE = "greengames-losetas.png";
/** The tiles of that image, by the class that each has in Tiled. */
export const TILE_CLASSES = { roca: TILE.rock, pinchos: TILE.hazard, interruptor: TILE.toggle };

const PIXELS = 32;

function properties(values: Record<string, string | number | undefined>) {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const numeric = name === "velocidad" ? "float" : "int";
      return { name, type: typeof value === "string" ? "string" : numeric, value };
    });
}

/** A level as a Tiled map. A 3D level has a tile layer for each z. The witness is left out. */
export function toTiled(level: Level): object {
  const { ancho, alto, fondo } = level;
  const tiles: string[] = Object.values(TILE_CLASSES);
  const layer = { visible: true, opacity: 1, x: 0, y: 0 };
  const terrain = level.capas.flatMap((rows, capa) =>
    Array.from({ length: fondo }, (_, z) => ({
      ...layer,
      type: "tilelayer",
      name: (level.capas.length > 1 ? `mundo ${capa}` : "terreno") + (fondo > 1 ? `, z ${z}` : ""),
      width: ancho,
      height: alto,
      opacity: capa === 0 ? 1 : 0.5,
      properties: properties({ capa, z: fondo > 1 ? z : undefined }),
      data: Array.from(
        rows.slice(z * alto, (z + 1) * alto).join(""),
        (tile) => tiles.indexOf(tile) + 1,
      ),
    })),
  );

  const box = (type: string, { x, y, z }: Cell, width = 1, more = {}) => ({
    name: type,
    type,
    x: x * PIXELS,
    y: (alto - 1 - y) * PIXELS,
    width: width * PIXELS,
    height: PIXELS,
    rotation: 0,
    visible: true,
    properties: properties({ z, ...more }),
  });
  const mover =
    (type: string) =>
    ({ ruta, ancho: width, capa, paso }: Mover) =>
      box(type, ruta[0] as Cell, width, { capa, paso, ruta: routeText(ruta) });
  const objects = [
    box("inicio", level.inicio),
    box("meta", level.meta),
    ...level.plataformas.map(mover("plataforma")),
    ...level.obstaculos.map(mover("obstaculo")),
  ];
  const numbered = (items: object[]) => items.map((item, index) => ({ id: index + 1, ...item }));
  const pieces = { ...layer, type: "objectgroup", name: "piezas", color: "#ffc94a" };
  const layers = numbered([...terrain, { ...pieces, objects: numbered(objects) }]);

  const cell = { tilewidth: PIXELS, tileheight: PIXELS };
  return {
    type: "map",
    version: "1.10",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width: ancho,
    height: alto,
    ...cell,
    backgroundcolor: "#0e1b2b",
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    properties: properties({
      formato: level.formato,
      fondo,
      mecanica: level.mecanica,
      periodo: level.periodo,
      ...level.perfil,
      generador: level.generador && JSON.stringify(level.generador),
    }),
    tilesets: [
      {
        firstgid: 1,
        name: "greengames",
        ...cell,
        image: TILESET_IMAGE,
        imagewidth: tiles.length * PIXELS,
        imageheight: PIXELS,
        columns: tiles.length,
        tilecount: tiles.length,
        margin: 0,
        spacing: 0,
        tiles: Object.keys(TILE_CLASSES).map((type, id) => ({ id, type })),
      },
    ],
    layers,
  };
}
