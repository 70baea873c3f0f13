// schemas/limits.json is the one source of each limit. The copies that must remain are held to it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);
const read = (file) => readFileSync(new URL(file, root), "utf8");
const limits = JSON.parse(read("schemas/limits.json"));

const inFolder = (folder, ending) =>
  readdirSync(new URL(folder, root), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => folder + name);
const pages = [
  "README.md",
  ...inFolder("docs/", ".md"),
  ...inFolder("runtime/api/", ".d.ts"),
  ...inFolder("schemas/", ".schema.json"),
].map((file) => [file, read(file).replace(/\s+/g, " ")]);

const QUANTITY = String.raw`(10\^\d+|\d+(?:[,.]\d+)*(?:³| million| KiB| MiB)?)`;
const UNITS = { million: 1e6, KiB: 2 ** 10, MiB: 2 ** 20 };

function amountOf(quantity) {
  if (quantity.startsWith("10^")) return 10 ** Number(quantity.slice(3));
  if (quantity.endsWith("³")) return Number.parseInt(quantity, 10) ** 3;
  const [digits, unit] = quantity.split(" ");
  return Number(digits.replaceAll(",", "")) * (UNITS[unit] ?? 1);
}

/** Wherever one of these stands, `<name>` must be that limit. `<a=b>` is one figure for both. */
const PHRASES = [
  "`cuadro / <frames_per_second>`",
  "always 1/<frames_per_second>",
  "over <frame_operations> [operations]",
  "<start_operations> at the start",
  "over <contacts> pairs",
  "[<call_depth> levels]",
  "not measured in bytes. There are <call_depth>",
  "pending timers | <pieces=joints=timers> of each",
  "MiB, <pieces> pieces",
  "registered functions | <listeners>",
  "a player's name | <name_bytes> bytes",
  "<plain_call_depth> plain calls",
  "a limit of their own, of <plain_call_depth>",
  "looping sounds | <groups>; <family_depth>; <loops>",
  "At most <loops> at a time",
  "its first <data_fields> fields; <data_text_units> characters",
  "Its first <data_fields> fields",
  "a force | <coordinate>; <length=speed>; <force>",
  "a body | at least <smallest_body> m",
  "a `linea` | <polygon_points>; <line_points>",
  "(3 to <polygon_points>, concave",
  "`linea` (2 to <line_points>)",
  "cells of a grid | <grid_cells>",
  "cells, over all layers | <map_cells>",
  "not as `tramos` | <map_listed_cells>",
  "inherited ones included | <map_items>",
  "an infinite map | <length> cells",
  "with its repeats | <object_keys>; <list_items>",
  "At most <grid_cells> cells in all",
  "frames | <text_bytes>; <list_items> items",
  "<json_bytes> of JSON, <json_depth> levels",
  "JSON value of at most <json_bytes>",
  "<object_keys> keys in one object",
  "legal actions | <published_keys>; <legal_actions>",
  "in one frame | <effects_per_frame>",
  "the log of one match | <log_bytes>",
  "a recording | <bundle_bytes=plain_recording_bytes> each, or <recording_bytes> for a",
  "recordings.md#long-matches); <document_depth> levels",
  "a bundle of at most <bundle_bytes>",
  "`DEMASIADO_GRANDE` | 2 | is over <plain_recording_bytes> or, in format 2, <recording_bytes>",
  "`limiteSegundos` | <match_seconds> | | controls",
  "as `tiempo`; up to <match_seconds>",
  "<actions> actions, <axes> axes, <players> players",
  "up to <actions> actions and <axes> axes",
  "actions (at most <actions>) and axes (at most <axes>)",
  "players, up to <players>, on one device",
  "at most <level_side> to a side and <level_cells> cells",
  "time wraps, up to <level_period>",
  "a multiple of 4, up to <level_period>",
  "up to <level_sections> equal parts",
  "up to <level_movers> movers",
  "times `periodo` may be at most <level_mover_ticks>",
  "`ancho` cells (up to <level_platform_width>)",
  "stops at <level_states> states",
  "2D and at most <script_level_width> by <script_level_height>",
  "at most <tree_depth> actions deep and <tree_edges> edges",
  "`maxSteps` is at most <policy_steps>, and `iterations` <policy_iterations>",
  "at most <search_image_bytes> of snapshots and <search_entries> entries",
  "half of the budget and <search_turn_states> states",
  "up to <search_faults> faults",
  "to the press, 0 to <bot_delay_frames>",
];

const namesIn = (phrase) => [...phrase.matchAll(/<(.+?)>/g)].map(([, names]) => names.split("="));

for (const phrase of PHRASES) {
  test(`the pages have the right figures in: ${phrase}`, () => {
    const source = phrase.replace(/[.*+?^$()[\]{}|\\]/g, "\\$&").replace(/<.+?>/g, QUANTITY);
    const found = pages.flatMap(([file, text]) =>
      [...text.matchAll(new RegExp(source, "g"))].map(([, ...figures]) => ({ file, figures })),
    );
    assert.ok(found.length > 0, "no page has this phrase any more: bring it up to date here");
    for (const { file, figures } of found) {
      for (const [index, names] of namesIn(phrase).entries()) {
        for (const name of names) {
          assert.equal(amountOf(figures[index]), limits[name].value, `${name} in ${file}`);
        }
      }
    }
  });
}

test("every limit is documented", () => {
  assert.deepEqual(new Set(PHRASES.flatMap(namesIn).flat()), new Set(Object.keys(limits)));
});

test("the published schemas have the engine's limits", () => {
  const game = JSON.parse(read("schemas/juego.schema.json"));
  const analysis = JSON.parse(read("schemas/jugabilidad.schema.json"));
  const copies = [
    ["players", game.properties.jugadores.maximum],
    ["players", game.definitions.control.properties.otrosJugadores.maxItems + 1],
    ["match_seconds", game.properties.limiteSegundos.maximum],
    ["tree_depth", analysis.definitions.depth.maximum],
    ["tree_edges", analysis.definitions.edges.maximum],
    ["policy_steps", analysis.properties.maxSteps.maximum],
    ["policy_iterations", analysis.properties.policies.items.properties.iterations.maximum],
  ];
  for (const [name, copy] of copies) assert.equal(copy, limits[name].value, name);
});
