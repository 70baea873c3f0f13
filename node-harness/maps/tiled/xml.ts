// Tiled's XML, as the JSON that Tiled would have saved in its place. Text that is not what its
// attribute should hold stays text, for the schema to refuse.

import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { explain } from "../../../runtime/host/words/command.ts";
import { displayPath } from "../../files/paths.ts";
import { MAX_DEPTH, refuseBulkyXml } from "../../json/bulk.ts";
import { isRecord, type JsonDocument, type JsonPath, positionAt } from "../../json/json.ts";
import type { MapFiles } from "../model/map-files.ts";

type Raw = Record<string, unknown>;

const words = (names: string) => new Set(names.split(/\s+/));
const NUMBERS = words(`id gid firstgid tileid x y width height tilewidth tileheight tilecount
  columns margin spacing offsetx offsety opacity rotation duration pixelsize parallaxx parallaxy
  parallaxoriginx parallaxoriginy`);
const FLAGS = words(
  "visible infinite repeatx repeaty wrap bold italic underline strikeout kerning",
);
const TRUTH = new Map(Object.entries({ 0: false, 1: true, false: false, true: true }));
const LAYERS = words("layer objectgroup imagelayer group");

const asNumber = (text: string) => (text.trim() && Number.isFinite(+text) ? +text : text);
const elementsOf = ({ children }: XmlElement, name?: string) =>
  children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && child.name === (name ?? child.name),
  );

function attributesOf({ attributes }: XmlElement): Raw {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, text]) => {
      if (NUMBERS.has(name)) return [name, asNumber(text)];
      return [name, FLAGS.has(name) ? (TRUTH.get(text) ?? text) : text];
    }),
  );
}

function propertyValue(element: XmlElement): unknown {
  const { type, value = element.attributes.default ?? element.text } = element.attributes;
  switch (type) {
    case "int":
    case "float":
    case "object":
      return asNumber(value || "0");
    case "bool":
      return value === "true" || value === "1";
    case "list":
      return elementsOf(element, "item").map(propertyOf);
    case "class":
      return Object.fromEntries(
        elementsOf(element, "properties")
          .flatMap((members) => elementsOf(members, "property"))
          .map((member) => [member.attributes.name, propertyValue(member)]),
      );
    default:
      return value;
  }
}

function propertyOf(element: XmlElement): Raw {
  const { name, propertytype, type = "string" } = element.attributes;
  return {
    ...(name !== undefined && { name }),
    ...(propertytype && { propertytype }),
    type,
    value: propertyValue(element),
  };
}

const objectTypesOf = (root: XmlElement): Raw[] =>
  elementsOf(root, "objecttype").map((type) => ({
    name: type.attributes.name,
    properties: elementsOf(type, "property").map(propertyOf),
  }));

function pointsOf({ attributes: { points = "" } }: XmlElement): Raw[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",").map(asNumber);
    return { x, y };
  });
}

function cellsOf(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === undefined) {
    return elementsOf(element, "tile").map(({ attributes }) => asNumber(attributes.gid ?? "0"));
  }
  if (encoding !== "csv") return element.text.trim();
  return element.text.match(/[^\s,]+/g)?.map(asNumber) ?? [];
}

function dataOf(element: XmlElement): Raw {
  const { encoding, compression } = element.attributes;
  const chunks = elementsOf(element, "chunk").map((chunk) => ({
    ...attributesOf(chunk),
    data: cellsOf(chunk, encoding),
  }));
  const cells = chunks.length > 0 ? { chunks } : { data: cellsOf(element, encoding) };
  return { encoding, compression, ...cells };
}

class Translation {
  /** Where in the text each object of the result began. */
  readonly offsets = new WeakMap<object, number>();
  readonly #refuseEmbeddedImage: () => never;

  constructor(refuseEmbeddedImage: () => never) {
    this.#refuseEmbeddedImage = refuseEmbeddedImage;
  }

  of(element: XmlElement): Raw {
    const raw = attributesOf(element);
    if (LAYERS.has(element.name)) raw.type = element.name === "layer" ? "tilelayer" : element.name;
    if (element.name === "map") Object.assign(raw, { layers: [], tilesets: [] });
    for (const child of elementsOf(element)) {
      const list = listOf(element.name, child.name);
      if (!list) Object.assign(raw, this.#keysOf(child));
      else if (Array.isArray(raw[list])) raw[list].push(this.of(child));
      else raw[list] = [this.of(child)];
    }
    this.offsets.set(raw, element.start);
    return raw;
  }

  /** What an element that comes once adds to its parent. */
  #keysOf(child: XmlElement): Raw {
    switch (child.name) {
      case "properties":
        return { properties: elementsOf(child, "property").map(propertyOf) };
      case "data":
        return dataOf(child);
      case "image": {
        if (elementsOf(child, "data").length > 0) this.#refuseEmbeddedImage();
        const { source, width, height, trans } = attributesOf(child);
        return { image: source, imagewidth: width, imageheight: height, transparentcolor: trans };
      }
      case "animation":
        return { animation: elementsOf(child, "frame").map(attributesOf) };
      case "polygon":
      case "polyline":
        return { [child.name]: pointsOf(child) };
      case "text":
        return { text: { ...attributesOf(child), text: child.text } };
      case "point":
      case "ellipse":
      case "capsule":
        return { [child.name]: true };
      default:
        return { [child.name]: this.of(child) };
    }
  }
}

/** The key of the list in which JSON keeps such a child. */
function listOf(parent: string, child: string): string | undefined {
  if (LAYERS.has(child) && parent !== "tile") return "layers";
  if (parent === "template") return undefined;
  return ["tileset", "tile", "object"].includes(child) ? `${child}s` : undefined;
}

function isTooDeep(root: XmlElement): boolean {
  let level = [root];
  for (let depth = 0; depth < MAX_DEPTH; depth++) level = level.flatMap((one) => elementsOf(one));
  return level.length > 0;
}

function rootOf(text: string, file: string, files: MapFiles): XmlElement {
  const tooDeep = explain("xml-anidado", { limite: MAX_DEPTH });
  refuseBulkyXml(text, displayPath(file));
  let root: XmlElement;
  try {
    root = parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses.
    if (error instanceof RangeError) files.refuse(tooDeep, file);
    if (!(error instanceof XmlError)) throw error;
    const detalle = error.message.replace(/ \(line \d.*/s, "");
    files.refuse(
      explain("xml-invalido", { linea: error.line, columna: error.column, detalle }),
      file,
    );
  }
  return isTooDeep(root) ? files.refuse(tooDeep, file) : root;
}

/** `kind` is the name that the root must have. */
export function parseTiledXml(
  written: string,
  kind: string,
  file: string,
  files: MapFiles,
): JsonDocument {
  // Nothing may come before the declaration, so it goes, and its lines stay.
  const text = written.replace(/^(\s*)<\?xml[^>]*>/, "$1");
  const root = rootOf(text, file, files);
  if (root.name !== kind) {
    files.refuse(explain("xml-de-otra-cosa", { raiz: root.name, esperada: kind }), file);
  }
  const translation = new Translation(() => files.refuse(explain("imagen-incrustada"), file));
  const value = kind === "objecttypes" ? objectTypesOf(root) : translation.of(root);
  const positionOf = (steps: JsonPath) => {
    let [part, offset]: [unknown, number] = [value, root.start];
    for (const step of steps) {
      part = (part as Raw | undefined)?.[step];
      if (isRecord(part)) offset = translation.offsets.get(part) ?? offset;
    }
    return positionAt(text, offset);
  };
  return { name: displayPath(file), text, value, positionOf };
}
