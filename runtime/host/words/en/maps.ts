import type { maps as es, Image, Named, Part, Unapplied } from "../es/maps.ts";
import { didYouMean } from "./common.ts";
import { CASE_MATTERS, similarText } from "./files.ts";

const FILE_KINDS = { tileset: "the tileset", plantilla: "the template", nivel: "the level" };
const named = (v: Named) => `${FILE_KINDS[v.clase]} "${v.fuente}"`;

function partText({ capa, objeto, tileset, loseta }: Part): string {
  if (objeto !== undefined) return `object ${objeto}`;
  if (capa !== undefined) return `the layer "${capa}"`;
  if (loseta !== undefined) return `tile ${loseta} of the tileset "${tileset}"`;
  return tileset === undefined ? "the map" : `the tileset "${tileset}"`;
}

const SHAPE_FAULTS = {
  punto: "is a point or a text, or has no area",
  cruzada: "has sides that cross or touch",
  sobra: "is over a tile's limit of shapes",
};

const image = (v: Image) => `the image "${v.imagen}" of ${partText(v)}`;

const UNAPPLIED = {
  mezcla: (value: string) => `the blend mode "${value}"`,
  tinte: (value: string) => `the tint "${value}", which is not a colour,`,
  estilo: (value: string) => `the text style "${value}"`,
  volteo: () => "the diagonal flip",
  posicion: () => "its position in cells, x and y,",
};
const unapplied = ({ que, clave = "" }: Unapplied) => (que ? UNAPPLIED[que](clave) : clave);

export const maps: typeof es = {
  reasons: {
    "falta-archivo-del-mapa": (v) =>
      `${named(v)} is missing: ${v.ruta} does not exist${similarText(v)}`,
    "archivo-del-mapa-con-otras-mayusculas": (v) =>
      `${named(v)} is named ${v.ruta}. ${CASE_MATTERS}`,
    "mapa-grande": (v) => `its layers are over the limit of ${v.limite} cells`,
    "mapa-con-demasiadas-cosas": (v) =>
      `its objects, points, tiles and properties are over the limit of ${v.limite}`,
    "capa-de-otro-tamano": (v) =>
      `the layer "${v.capa}" has ${v.celdas} cells, and the map has ${v.esperadas}`,
    "capa-desconocida": (v) => `the layer "${v.capa}" is of an unknown type, "${v.tipo}"`,
    "loseta-sin-tileset": (v) =>
      `at column ${v.columna}, row ${v.fila}, the layer "${v.capa}" uses tile ${v.loseta}, which is in no tileset`,
    "objeto-sin-tileset": (v) => `object ${v.objeto} uses a tile that is in no tileset`,
    "sin-aplicar": (v) => `in ${partText(v)}, ${unapplied(v)} is not applied`,
    "mezcla-de-aseprite": (v) =>
      `in ${v.imagen}, the blend mode of the layer "${v.capa}" is not applied. Merge it with the one below`,
    "mas-avisos": () => "there are more warnings, which are not shown",
    "imagen-fuera-de-recursos": (v) =>
      `${image(v)} is not in ${v.carpeta}/${didYouMean(v.sugerencia)}`,
    "imagen-de-otro-formato": (v) =>
      `${image(v)} cannot be shown. Save it as one of ${v.extensiones.join(" ")}, and choose it in the editor`,
    "imagen-de-mapa-danada": (v) => `${image(v)} is empty or damaged`,
    "forma-sin-aplicar": (v) =>
      `in ${partText(v)}, a shape does not collide, because it ${SHAPE_FAULTS[v.causa]}`,
    "forma-con-datos": (v) =>
      `the collision shapes of the tileset "${v.tileset}" collide, but their class and properties do not reach the script. Put them on the tile`,
    "forma-simplificada": (v) => `in ${partText(v)}, a shape is reduced to ${v.limite} points`,
    "capa-con-paralaje-no-choca": (v) =>
      `the layer "${v.capa}" has parallax, so its tiles do not collide. Give it the property solida, true or false`,
    "mapa-no-cabe": (v) => `what importing it gives is over the limit of ${v.mib} MiB`,
    "mapa-de-reglas-posteriores": () =>
      'it uses something that rules 1 do not read. Remove "reglas" from juego.json',
  },
};
