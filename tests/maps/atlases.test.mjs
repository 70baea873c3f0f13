// Atlases as Aseprite exports them, with each of its options.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { framesOfTags } from "../../dist/node-harness/recipe/tag-frames.js";
import { readAtlas } from "../../dist/runtime/host/contract/atlas.js";
import { makeGame } from "../cli/support.mjs";
import { seeded } from "./support.mjs";

const FRAME = { frame: { x: 0, y: 0, w: 8, h: 8 } };
const tag = (name, from, to) => ({ name, from, to });
const named = (stem, numbers) => numbers.map((number) => `${stem} ${number}.aseprite`);

/** As a hash, written by hand so that its keys keep their order. */
function atlasText(names, frameTags = [], { image = "s.png", frame = FRAME } = {}) {
  const frames = names.map((name) => `${JSON.stringify(name)}:${JSON.stringify(frame)}`);
  return `{"frames":{${frames}},"meta":${JSON.stringify({ image, frameTags })}}`;
}

const read = (text, files = [], file = "a.json") =>
  readAtlas({ file, files, text, data: JSON.parse(text) });

async function bundled(text, manifest) {
  const files = { "recursos/a.json": text, "recursos/s.png": "" };
  const { paquete, warnings } = await bundleGame(makeGame({ manifest, files }));
  const frames = Object.values(paquete.animaciones ?? {}).map(({ fotogramas }) => fotogramas);
  return { frames: frames.join(" "), warnings: warnings.map(({ mensaje }) => mensaje).join() };
}

const TWO = [tag("idle", 0, 1), tag("run", 2, 3)];

// Each has the frames' names, the tags, the frames that each tag plays, and what is warned of.
for (const [what, names, tags, expected, warning = /^$/] of [
  ["an empty frame ignored", named("h", [0, 2, 3, 4]), [tag("a", 0, 2), tag("b", 3, 4)], "0,1 2,3"],
  ["the first frame ignored", named("h", [1, 2, 3]), TWO, "0 1,2"],
  ["the last frame ignored", named("h", [0, 1, 2]), TWO, "0,1 2", /"run" pasa del ultimo/],
  ["a whole tag ignored", named("h", [2, 3]), TWO, "0,1", /"idle" usa fotogramas que no estan/],
  ["usual names from 1", named("h", [1, 2, 3, 4]), TWO, "0,1 2,3", /empezaran en 1/],
  ["other names from 1", ["h_01", "h_02", "h_04"], TWO, "0,1 2"],
  ["numbers that count nothing", ["h10", "h20", "h30", "h40"], TWO, "0,1 2,3"],
  ["numbers in no order", ["10", "2", "1", "7"], TWO, "0,1 2,3"],
  ["numbers that leave gaps", ["1", "2", "5", "10"], TWO, "0,1 2,3"],
  ["sorted keys", named("h", [0, 1, 10, 9]), [tag("a", 9, 10)], "3,2"],
  ["names with no number", ["a", "b", "c", "d"], TWO, "0,1 2,3"],
  ["one name for all", ["h", "h", "h", "h"], [tag("all", 0, 3), ...TWO], "0,1,2,3 0,1 2,3"],
  [
    "frames named by tag",
    ["idle0", "idle1", "run0", "run1"],
    [tag("all", 0, 3), ...TWO],
    "0,1,2,3 0,1 2,3",
  ],
  ["split tags", [...named("h #run", [0, 1]), ...named("h #idle", [0, 1])], TWO, "2,3 0,1"],
  ["split tags in a chosen format", ["h_run_0", "h_run_1"], [tag("run", 4, 5)], "0,1"],
  ["one tag alone", named("h #run", [0, 1]), TWO, "0,1", /"idle" usa fotogramas/],
  ["a layer for each tag", [...named("h (a)", [0, 1]), ...named("h (b)", [2, 3])], TWO, "0,1 2,3"],
  [
    "split layers",
    [...named("h (a)", [0, 1]), ...named("h (b)", [0, 1])],
    [tag("idle", 0, 1)],
    "0,1",
    /varias capas/,
  ],
  [
    "two sprites",
    [...named("rey", [0, 1]), ...named("paje", [0, 1])],
    [tag("a", 0, 1), tag("b", 0, 1)],
    "0,1 2,3",
  ],
  [
    "a tag that names its sprite",
    [...named("rey", [0, 1]), ...named("paje", [0, 1])],
    [tag("paje_idle", 0, 1)],
    "2,3",
  ],
  [
    "a tag that fits two sprites",
    [...named("rey", [0, 1]), ...named("paje", [0, 1])],
    [tag("idle", 0, 1)],
    "0,1",
    /mas de un sprite/,
  ],
  [
    "a tag within another",
    [...named("rey", [0, 1, 2]), "roca.aseprite"],
    [tag("all", 0, 2), tag("a", 0, 1)],
    "0,1,2 0,1",
  ],
  ["a still sprite first", ["roca2.aseprite", ...named("h", [0, 1, 2, 3])], TWO, "1,2 3,4"],
]) {
  test(`tags play their own frames: ${what}`, async () => {
    const { frames, warnings } = await bundled(atlasText(names, tags));
    assert.equal(frames, expected);
    assert.match(warnings, warning);
  });
}

test("whatever sprites are exported together, each tag is right", () => {
  const random = seeded(7);
  for (let round = 0; round < 500; round++) {
    const [names, tags, expected] = [[], [], []];
    for (const title of ["rey", "paje", "mago"].slice(0, 1 + random(3))) {
      for (let from = 0, left = 1 + random(3); left > 0; left--) {
        const to = from + 1 + random(4);
        tags.push(tag(`t${tags.length}`, from, to));
        expected.push([]);
        for (; from <= to; from++) {
          const isEmpty = from < to && random(5) === 0;
          if (!isEmpty) expected.at(-1).push(names.push(`${title} ${from}.aseprite`) - 1);
        }
      }
    }
    for (const [place, { frames, doubt }] of framesOfTags(read(atlasText(names, tags))).entries()) {
      assert.equal(doubt, undefined);
      assert.deepEqual(frames, expected[place], JSON.stringify({ names, tags }));
    }
  }
});

test("frames keep the file's order, but rules 2 keep their tables", async () => {
  const names = ["08", "09", "10", "11"];
  assert.deepEqual(
    read(atlasText(names)).frames.map(({ name }) => name),
    names,
  );
  const skipping = atlasText(named("h", [0, 2, 3, 4]), [tag("a", 0, 2)]);
  assert.equal((await bundled(skipping, { reglas: 2 })).frames, "0,1,2");
});

test("inner padding is no part of a frame, trimmed or not, and a grid's cell is not moved", () => {
  const cutOf = (frame, spriteSourceSize) => {
    const written = { frame, spriteSourceSize, trimmed: true, sourceSize: { w: 16, h: 16 } };
    const [cut] = read(atlasText(["a"], [], { frame: written })).frames;
    return [cut.x, cut.y, cut.width, cut.height, cut.left, cut.top];
  };
  const box = (x, y, w, h) => ({ x, y, w, h });
  assert.deepEqual(cutOf(box(20, 0, 20, 20), box(0, 0, 16, 16)), [22, 2, 16, 16, 0, 0]);
  assert.deepEqual(cutOf(box(0, 0, 7, 11), box(3, 4, 5, 9)), [1, 1, 5, 9, 3, 4]);
  assert.deepEqual(cutOf(box(16, 0, 16, 16), box(32, 16, 16, 16)), [16, 0, 16, 16, 0, 0]);
});

test("the image is found whatever path the exporter wrote, and named if it is absent", async () => {
  const files = ["hoja.png", "sub/hoja.png", "sub/dentro/hoja.png", "sub/an\u0303o.png"];
  for (const [image, expected] of Object.entries({
    "hoja.png": "sub/hoja.png",
    "../hoja.png": "hoja.png",
    "arte/hoja.png": "sub/hoja.png",
    "../../arte/hoja.png": "sub/hoja.png",
    "C:\\arte\\hoja.png": "sub/hoja.png",
    "/home/ana/dentro/hoja.png": "sub/dentro/hoja.png",
    "a\u00f1o.png": files[3],
  })) {
    const { frames } = read(atlasText(["a"], [], { image }), files, "sub/a.json");
    assert.equal(frames[0].picture, expected, image);
  }
  const { warnings } = await bundled(atlasText(["a"], [], { image: "otra.png" }));
  assert.equal(warnings, 'falta su imagen, "otra.png"');
});
