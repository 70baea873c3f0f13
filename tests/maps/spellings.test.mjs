// One map gives one result however it is saved, and a file that is no map says why. Tiled 1.8 wrote
// the fixtures' JSON from their XML.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { fixtureText, gameWith, imported, objects, SHEET, smallMap, tiles } from "./support.mjs";

const XML = fixtureText("todo.tmx");
const JSON_MAP = fixtureText("todo.tmj");
const bytes = (cells) => Buffer.from(Uint32Array.from(cells).buffer);
const PACKERS = { "": (raw) => raw, zlib: deflateSync, gzip: gzipSync };

const inXml = (write) =>
  XML.replace(/<data encoding="csv">([^<]*)/g, (_, csv) => write(csv.split(",").map(Number)));
const inBase64 = (compression) =>
  inXml((cells) => {
    const packed = PACKERS[compression](bytes(cells)).toString("base64");
    return `<data encoding="base64" compression="${compression}">\n${packed.replace(/.{60}/g, "$&\n")}`;
  });

/** `change` gets each object of the JSON map, innermost first. */
const inJson = (change, text = JSON_MAP) =>
  JSON.parse(text, (_, value) => (value?.constructor === Object ? change(value) : value));

const packedJson = (compression) =>
  inJson(({ data, ...rest }) => ({
    ...rest,
    ...(data && {
      encoding: "base64",
      compression,
      data: PACKERS[compression](bytes(data)).toString("base64"),
    }),
  }));

function beforeVersion12({ properties, tiles: list, ...rest }) {
  const by = (key) => Object.fromEntries(properties.map((one) => [one.name, one[key]]));
  const of = (key) =>
    Object.fromEntries(list.filter((one) => one[key]).map((one) => [one.id, one[key]]));
  return {
    ...rest,
    ...(properties && { properties: by("value"), propertytypes: by("type") }),
    ...(list && {
      tiles: Object.fromEntries(
        list.map(({ id, properties: _, propertytypes: __, ...tile }) => [id, tile]),
      ),
      tileproperties: of("properties"),
      tilepropertytypes: of("propertytypes"),
    }),
  };
}

const inChunks = inXml((cells) => {
  const rows = (from, to) => cells.slice(20 * from, 20 * to).join();
  return `<data encoding="csv"><chunk x="0" y="4" width="20" height="8">${rows(4, 12)}</chunk>
    <chunk x="0" y="0" width="20" height="4">${rows(0, 4)}</chunk>`;
}).replace('infinite="0"', 'infinite="1"');

const SPELLINGS = {
  "JSON that points at XML": JSON_MAP,
  "JSON with all embedded": fixtureText("todo-incrustado.tmj"),
  "JSON of before 1.2": inJson(beforeVersion12, fixtureText("todo-incrustado.tmj")),
  "JSON of 1.9, with class for type": inJson(({ type, ...rest }) =>
    "rotation" in rest ? { ...rest, class: type } : { ...rest, type },
  ),
  "JSON in Base64": packedJson(""),
  "JSON in zlib": packedJson("zlib"),
  "JSON in gzip": packedJson("gzip"),
  "XML that points at JSON": XML.replace("suelo.tsx", "suelo.tsj"),
  "XML in Base64": inBase64(""),
  "XML in zlib": inBase64("zlib"),
  "XML in gzip": inBase64("gzip"),
  "XML in Zstandard": fixtureText("todo-zstd.tmx"),
  "XML with an element for each cell": inXml(
    (cells) => `<data>${cells.map((gid) => (gid ? `<tile gid="${gid}"/>` : "<tile/>")).join("")}`,
  ),
  "XML in chunks": inChunks,
  "XML with no sizes but the images' own": XML.replace(/ (tilecount|columns)="\d+"/g, "").replace(
    /(<image .*) width.*/g,
    "$1/>",
  ),
  "XML with a DTD, a comment and a blank first line": `\n${XML.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><!-- hola -->$&')}`,
  "XML with backslashes": XML.replace(/(source|template)="(\w+)\//g, '$1="$2\\'),
  "XML with a mark and Windows line ends": `\ufeff${XML.replaceAll("\n", "\r\n")}`,
  "XML in UTF-16": Buffer.from(`\ufeff${XML}`, "utf16le"),
};

const folder = gameWith(
  Object.fromEntries(Object.values(SPELLINGS).map((text, i) => [`${i}.tmx`, text])),
);
const original = await imported("todo.tmx", folder);

for (const [index, name] of Object.keys(SPELLINGS).entries()) {
  test(`a map is the same as ${name}`, async () => {
    const { value, contents, warnings } = await imported(`${index}.tmx`, folder);
    assert.deepEqual(value, original.value);
    assert.equal(contents, original.contents);
    assert.deepEqual(warnings, []);
  });
}

test("an infinite map is the same in XML and in JSON", async () => {
  const [xml, json] = await Promise.all(
    ["infinito.tmx", "infinito.tmj"].map((name) => imported(name, folder)),
  );
  assert.equal(xml.contents, json.contents);
});

test("a map depends on its tilesets, templates and images", () => {
  const names = original.watchFiles.map((file) => path.basename(file)).sort();
  assert.equal(
    names.join(" "),
    "arbol.png cielo.png clave.png cosas.tsx muros.png roca.png roca.tx suelo.png suelo.tsx todo.tmx",
  );
});

const packed = (compression, data) => [tiles(data.toString("base64"), { compression })];
const chunks = (count, side) =>
  Array.from({ length: count }, (_, i) => ({
    ...{ x: i * side, y: 0, width: side, height: side },
    data: deflateSync(Buffer.alloc(4 * side * side)).toString("base64"),
  }));
/** A Zstandard frame of blocks that each repeat one byte 128 Ki times. */
const zstdRuns = (blocks) =>
  Buffer.from(`28b52ffd0058${"02001000".repeat(blocks - 1)}03001000`, "hex");
const BUSY_TEMPLATE = {
  object: { properties: Array.from({ length: 2000 }, (_, i) => ({ name: `p${i}`, value: i })) },
};
const WORDY_TEMPLATE = { object: { properties: [{ name: "a", value: "x".repeat(1e6) }] } };

const REFUSALS = [
  [{ tilesets: [{ firstgid: 1, source: "perdido.tsj" }] }, /falta el tileset "perdido.tsj"/],
  [{ tilesets: [{ firstgid: 1, source: "arte/Suelo.tsx" }] }, /se llama .*suelo.tsx/],
  [{ tilesets: [{ firstgid: 1, source: "todo.tmx" }] }, /todo.tmx: su XML es de un <map>/],
  [
    { tilesets: [{ firstgid: 1, ...SHEET, image: "../../suelo.png" }] },
    /Quisiste decir "arte\/suelo.png"/,
  ],
  [{ tilesets: [{ firstgid: 1, ...SHEET, image: "suelo.psd" }] }, /no se puede mostrar/],
  [{ tilesets: [{ firstgid: 1, ...SHEET, image: "vacia.png" }] }, /vacia o danada/],
  [{ orientation: "isometric" }, /isometric/],
  [{ orientation: "hexagonal" }, /hexagonal/],
  [{ layers: packed("lzma", bytes([1, 1, 1, 1])) }, /"suelo" usa compresion lzma/],
  [{ layers: packed("zlib", bytes([1, 1, 1, 1])) }, /zlib .* danados/],
  [{ layers: packed("zstd", bytes([1, 1, 1, 1])) }, /zstd .* danados/],
  [{ layers: packed("gzip", gzipSync(Buffer.alloc(1e7))) }, /gzip .* danados/],
  [{ layers: packed("zstd", zstdRuns(100_000)) }, /pasa del tamano de la capa/],
  [{ layers: [tiles([1, 1, 1])] }, /tiene 3 celdas y el mapa, 4/],
  [{ layers: [{ type: "sonido", name: "eco" }] }, /"eco" es de un tipo desconocido/],
  [{ layers: [objects([{ template: "nada.tj" }])] }, /falta la plantilla/],
  [{ layers: [objects([{ template: "mapa.tmx" }])] }, /falta la clave "object"/],
  [{ layers: [objects(Array(1000).fill({ template: "llena.tj" }))] }, /limite de 1048576/],
  [{ layers: [objects(Array(1000).fill({ template: "larga.tj" }))] }, /limite de 16 MiB/],
  [{ width: 1e5, height: 1e5 }, /limite de 8388608 celdas/],
  [
    {
      infinite: true,
      layers: [tiles(undefined, { compression: "zlib", chunks: chunks(9, 1024) })],
    },
    /8388608/,
  ],
  [
    { infinite: true, width: 1000, height: 1000, layers: Array(9).fill(tiles(undefined)) },
    /8388608/,
  ],
  [
    {
      infinite: true,
      layers: [
        tiles(undefined, {
          chunks: [0, 2e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })),
        }),
      ],
    },
    /de lado a lado/,
  ],
  [{ width: "2" }, /mapa.tmx:\d+:\d+ .*width/],
  [
    XML.replace('x="78"', 'x="7,8"'),
    /mapa.tmx:\d\d:3 .*objects\[1\].x" debe ser un numero, y es "7,8"/,
  ],
  [XML.replace("</layer>", ""), /no es XML valido en la linea \d+/],
  [
    XML.replace("</map>", `${"<group>".repeat(200)}${"</group>".repeat(200)}$&`),
    /pasa de 100 niveles/,
  ],
  [`<map>${"<group>".repeat(1e5)}`, /pasa de 100 niveles/],
  [
    XML.replace("<map", '<!DOCTYPE map [<!ENTITY a "aaaa">]>$&').replace("Año", "&a;"),
    /no es XML valido/,
  ],
  [
    XML.replace(/(<image source="arte\/cielo.png".*)\/>/, "<image><data>AA</data></image>"),
    /incrustada/,
  ],
];

for (const [map, message] of REFUSALS) {
  test(`a map is refused with ${message}`, async () => {
    const game = gameWith({
      "mapa.tmx": typeof map === "string" ? map : smallMap(map),
      "llena.tj": BUSY_TEMPLATE,
      "larga.tj": WORDY_TEMPLATE,
      "vacia.png": "",
    });
    await assert.rejects(imported("mapa.tmx", game), { message, status: 2 });
  });
}
