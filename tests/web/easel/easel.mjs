// Opens page.mjs in the browser, with the files that a test's games need.

import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { bundleOf } from "../../runtime/support.mjs";
import { newPage, ROOT, scratch, serveScratch, writeFiles } from "../support.mjs";

/** A BMP of rows of letters, each the colour that `palette` gives it. */
export function bitmap(rows, palette) {
  const [width, height] = [rows[0].length, rows.length];
  const pixels = rows
    .toReversed()
    .flatMap((row) =>
      [...row].map((letter) => Buffer.from(`ff${palette[letter]}`, "hex").reverse()),
    );
  const head = Buffer.alloc(54);
  head.write("BM");
  for (const [at, value] of [
    [2, 54 + 4 * width * height],
    [10, 54],
    [14, 40],
    [18, width],
    [22, height],
    [26, 0x200001],
  ])
    head.writeUInt32LE(value, at);
  return Buffer.concat([head, ...pixels]);
}

/** Returns a function that makes a bundle, and one that opens the page, where `easel` is its exports. */
export async function setUpEasel(files) {
  const folder = writeFiles(path.join(scratch, "easel"), {
    ...files,
    "index.html": "<!doctype html><body>",
    "player.wasm": readFileSync(path.join(ROOT, "build/wasm/player.wasm")),
  });
  await build({
    entryPoints: [path.join(import.meta.dirname, "page.mjs")],
    outdir: folder,
    bundle: true,
    format: "esm",
    external: ["node:*", "module"],
    loader: { ".woff2": "file" },
    logLevel: "error",
  });
  const address = `${await serveScratch()}easel/`;

  function bundle(script, manifest = {}, more = {}) {
    const { manifiesto, ...plain } = bundleOf(script);
    const own = { imagenes: {}, pixelado: true, ...manifest };
    return {
      ...plain,
      manifiesto: { ...manifiesto, ...own },
      recursos: Object.keys(files),
      ...more,
    };
  }

  async function visit(test) {
    const page = await newPage(test);
    await page.goto(address);
    await page.evaluate(async () => {
      window.easel = await import(new URL("page.js", location.href));
    });
    return page;
  }
  return { bundle, visit };
}
