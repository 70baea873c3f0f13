// Draws each orthogonal map under a folder in the player and with Tiled, and compares the two.
//
//   npm run compare-maps -- FOLDER [--salida folder] [--solo name]
//   npm run compare-maps -- --guardar        renews the pictures of tests/fixtures/maps

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import which from "which";
import { messageOf } from "../../node-harness/errors/errors.ts";
import { packagePath } from "../../node-harness/files/paths.ts";
import { listFiles } from "../../node-harness/manifest/resources.ts";
import type { TileMap } from "../../node-harness/maps/model/map.ts";
import { MapFiles } from "../../node-harness/maps/model/map-files.ts";
import type { RawLayer, RawMap } from "../../node-harness/maps/tiled/json-format.ts";
import { readTiledMap } from "../../node-harness/maps/tiled/read-map.ts";
import { startPreview } from "../../node-harness/site/preview-server.ts";
import { cropped, difference, playerPicture, writeViewer } from "./player-picture.mjs";

const FIXTURES = packagePath("tests/fixtures/maps");
const STORED = ["todo.tmx", "orden.tmx", "infinito.tmx"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    guardar: { type: "boolean", default: false },
    salida: { type: "string", default: path.join(tmpdir(), "greengames") },
    solo: { type: "string", default: "" },
  },
});

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, {
    env: { ...process.env, QT_QPA_PLATFORM: "offscreen" },
    stdio: "pipe",
  });

/** Drops the objects that have no tile, and gives each layer with its offset in all. */
function flatten(layers: RawLayer[], x = 0, y = 0): { layer: RawLayer; x: number; y: number }[] {
  return layers.flatMap((layer) => {
    layer.objects &&= layer.objects.filter(({ gid }) => gid);
    const at = { x: x + (layer.offsetx ?? 0), y: y + (layer.offsety ?? 0) };
    return layer.layers ? flatten(layer.layers, at.x, at.y) : [{ layer, ...at }];
  });
}

/** It goes through JSON, since `tmxrasterizer` opens no templates and draws every shape's outline. */
function tiledPicture(file: string, map: TileMap): { picture: PNG; centre?: number[] } {
  const [json, png] = [`${file}.json`, `${file}.png`];
  run("tiled", "--export-map", "json", "--detach-templates", file, json);
  const raw: RawMap = JSON.parse(readFileSync(json, "utf8"));
  const layers = flatten(raw.layers);
  writeFileSync(json, JSON.stringify(raw));
  run("tmxrasterizer", "--no-smoothing", json, png);
  const whole = PNG.sync.read(readFileSync(png));
  for (const made of [json, png]) rmSync(made);

  // Its picture starts at the first chunk, less the furthest that a layer is moved back.
  const chunks = layers.flatMap(({ layer }) => layer.chunks ?? []);
  const start = (axis: "x" | "y", side: number) =>
    (chunks.length > 0 ? Math.min(...chunks.map((chunk) => chunk[axis])) * side : 0) +
    Math.floor(Math.min(0, ...layers.map((one) => one[axis])));
  const { width, height, origin } = map;
  const corner = {
    x: -origin.x - start("x", raw.tilewidth),
    y: -origin.y - start("y", raw.tileheight),
  };
  const far = map.layers.find(({ parallax }) => parallax.x !== 1 || parallax.y !== 1);
  const centre = far && [
    origin.x + (raw.parallaxoriginx ?? 0),
    origin.y + (raw.parallaxoriginy ?? 0),
  ];
  return { picture: cropped(whole, { ...corner, width, height }), centre };
}

async function compare(game: string, names: string[]): Promise<void> {
  const browser = await chromium.launch({
    executablePath: process.env.GREENGAMES_CHROMIUM ?? which.sync("chromium"),
    args: ["--disable-gpu", "--enable-unsafe-swiftshader"],
  });
  const page = await browser.newPage();
  mkdirSync(values.salida, { recursive: true });
  for (const name of names) {
    try {
      const file = path.join(game, "recursos", name);
      const map = await readTiledMap(new MapFiles(file));
      const { picture: theirs, centre } = tiledPicture(file, map);
      const view = { width: map.width, height: map.height, cell: map.cell.width, centre };
      writeViewer(game, name, view);
      const preview = await startPreview([game], 0, false);
      const ours = await playerPicture(page, preview.address, view).finally(() => preview.close());
      const stem = path.join(values.salida, name.replaceAll("/", "-"));
      writeFileSync(`${stem}.tiled.png`, PNG.sync.write(theirs));
      writeFileSync(`${stem}.greengames.png`, PNG.sync.write(ours));
      const [exact, near] = [0, 1].map((slack) =>
        (100 * difference(ours, theirs, slack)).toFixed(3),
      );
      console.log(`${name}: ${exact} % differ, ${near} % with a pixel of leeway`);
    } catch (error) {
      console.log(`${name}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  await browser.close();
}

const game = mkdtempSync(path.join(tmpdir(), "greengames-maps-"));
try {
  const resources = path.join(game, "recursos");
  cpSync(positionals[0] ?? path.join(FIXTURES, "recursos"), resources, { recursive: true });
  mkdirSync(path.join(game, "scripts"));
  for (const name of values.guardar ? STORED : []) {
    const file = path.join(resources, name);
    const { picture } = tiledPicture(file, await readTiledMap(new MapFiles(file)));
    writeFileSync(path.join(FIXTURES, `${name}.png`), PNG.sync.write(picture));
  }
  const names = listFiles(resources).filter(
    (name) => /\.tm[xj]$/.test(name) && name.includes(values.solo),
  );
  if (!values.guardar) await compare(game, names);
} finally {
  rmSync(game, { recursive: true });
}
