import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { greengames } from "../cli/support.mjs";
import { fileOf, sample, vectorOf } from "./support.mjs";

const PUBLISHED = sample("published.json");
const published = JSON.parse(readFileSync(PUBLISHED, "utf8"));
const margins = (report, ...words) => greengames(["margenes", fileOf(report), ...words]);

test("the published vectors give the published margins, bounds and warnings", async () => {
  const { status, json } = await greengames(["margenes", PUBLISHED, "--json"]);
  assert.equal(status, 0);
  assert.deepEqual(Object.values(json.margin).map(vectorOf), [
    [875, 1000, 1692, 1500],
    [-459, 1000, -770, -500],
    [862, 1000, 3307, -500],
    [934, 1000, 538, 500],
  ]);
  assert.deepEqual(json.criticalBound, {
    entropy: { ashdeck: 2400, mono: 800, rich: 2400, tight: 2400 },
    domFree: { ashdeck: null, mono: null, rich: null, tight: null },
    emergence: { ashdeck: 3000, mono: 1000, rich: 5000, tight: 2000 },
    band: { ashdeck: 12, mono: 3, rich: 3, tight: 8 },
  });
  assert.deepEqual(json.weakest, {
    ashdeck: "entropy",
    mono: "emergence",
    rich: "band",
    tight: "band",
  });
  assert.deepEqual(
    json.warnings.map(({ code, severity, variant, dims }) => [
      code,
      severity,
      variant,
      dims.join(),
    ]),
    [
      ["DIM_BELOW_GATE", "soft", "mono", "entropy,emergence,band"],
      ["DIM_BELOW_GATE", "soft", "rich", "band"],
      ["THIN_MARGIN", "soft", "tight", "emergence,band"],
      ["PROXY_ONLY", "soft", null, "entropy,domFree,emergence,band"],
    ],
  );
  assert.equal(json.hardFail, false);
});

test("as text, each warning opens with SOFT WARN, and failing variants still exit 0", async () => {
  const { status, stdout } = await greengames(["margenes", PUBLISHED]);
  assert.equal(status, 0);
  assert.equal(stdout.match(/^SOFT WARN /gm).length, 4);
  assert.match(stdout, /mono +-459 +1000 +-770 +-500 +emergence/);
});

test("a value at its minimum passes, and a margin at the limit is not thin", async () => {
  const rows = [
    { id: "__proto__", entropy: 1200, domFree: 800, emergence: 1600, band: 8 },
    { id: "constructor", entropy: 1920, domFree: 800, emergence: 1600, band: 8 },
  ];
  const { json } = await margins({ ...published, rows }, "--json");
  assert.deepEqual(Object.keys(json.margin), ["__proto__", "constructor"]);
  assert.deepEqual(
    json.warnings.slice(0, -1).map(({ code, variant, dims }) => [code, variant, dims]),
    [["THIN_MARGIN", "__proto__", ["entropy"]]],
  );
});

test("the committed report of format 1 opens", async () => {
  const { json } = await greengames(["margenes", sample("informe.json"), "--json"]);
  assert.deepEqual(vectorOf(json.margin.base), [268, 332, 500, 1500]);
});

test("a report saved as UTF-16 with CRLF reads the same", async () => {
  const text = `\ufeff${JSON.stringify(published, null, 2).replaceAll("\n", "\r\n")}`;
  const { json } = await margins(Buffer.from(text, "utf16le"), "--json");
  assert.equal(json.margin.mono.entropy, -459);
});

const [first] = published.rows;
for (const [name, changes, message] of [
  [
    "a zero minimum",
    { gate: { ...published.gate, bandMin: 0 } },
    /a\.json:\d+:\d+ "gate.bandMin" debe ser al menos 1/,
  ],
  ["a missing minimum", { gate: { domFreeMin: 1, bandMin: 1 } }, /falta la clave "entropyMin"/],
  [
    "a missing value",
    { rows: [{ ...first, band: undefined }] },
    /falta la clave "band" en "rows\[0\]"/,
  ],
  ["a repeated id", { rows: [first, first] }, /"ashdeck" esta repetido/],
  ["a newer format", { formato: 2 }, /Actualiza greengames/],
]) {
  test(`${name} is refused`, async () => {
    const { status, stderr } = await margins({ ...published, ...changes });
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}
