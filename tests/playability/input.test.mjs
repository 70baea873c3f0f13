// Mistakes get one clear message, and names stay text.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { makeGame, root } from "../cli/support.mjs";
import { ASHDECK, configOf, DUEL, fileOf, reportOf, run, vectorOf } from "./support.mjs";

const config = configOf(DUEL);
const { gate, band } = config;

async function assertRefused(running, status, message) {
  const result = await running;
  assert.equal(result.status, status, result.all);
  assert.match(result.stderr, message);
  assert.equal(result.stdout, "");
  assert.ok(!existsSync(path.join(result.cwd, "out/informe.json")));
}

for (const [name, changes, message] of [
  [
    "a zero minimum",
    { gate: { ...gate, domFreeMin: 0 } },
    /a\.json:\d+:\d+ "gate.domFreeMin" debe ser al menos 1, y es 0/,
  ],
  ["a missing minimum", { gate: { domFreeMin: 1, bandMin: 1 } }, /falta la clave "entropyMin"/],
  ["an empty seed list", { seeds: [] }, /"seeds" debe tener al menos 1/],
  [
    "an unknown rule",
    { policies: [{ id: "soloA", rule: "soloAA" }] },
    /"soloAA" no viene incluida .* Quisiste decir "soloA"/,
  ],
  [
    "an unknown policy for the sweep",
    { band: { ...band, policy: "otra cosa" } },
    /no hay una politica "otra cosa" .* Hay: soloA, soloB, nada/,
  ],
  [
    "an unknown swept setting",
    { band: { ...band, swept: "vidas" } },
    /no tiene el ajuste "vidas". Quisiste decir "vida"/,
  ],
  [
    "an unknown setting in a variant",
    { variants: [{ id: "v", params: { toString: 1 } }] },
    /no tiene el ajuste "toString"/,
  ],
  [
    "a number written as text",
    { band: { ...band, regime: { turnos: "2" } } },
    /"turnos" es un numero en juego.json, y aqui es un texto/,
  ],
  [
    "a reversed sweep",
    { band: { ...band, from: 9, to: 2 } },
    /al reves: "from" \(9\) es mayor que "to" \(2\)/,
  ],
  ["an endless sweep", { band: { ...band, to: 1e9 } }, /el limite es 2000/],
  [
    "a skill that no bot would have",
    { band: { ...band, swept: "bot.delayFrames" } },
    /solo afecta a una politica con "rule": "bot"/,
  ],
  [
    "a bot that is not there",
    { policies: [{ id: "soloA", rule: "bot" }] },
    /necesita pruebas\/guion.ts/,
  ],
  ["a newer format", { formato: 2 }, /Actualiza greengames/],
]) {
  test(`${name} is refused`, () => assertRefused(run(DUEL, changes), 2, message));
}

test("a card named e is refused", () => {
  const variants = [{ id: "v", cards: [{ id: "e", cost: 1, damage: 1, block: 0 }] }];
  return assertRefused(
    run(ASHDECK, { variants }),
    2,
    /a\.json:\d+:\d+ una carta no puede llamarse "e"/,
  );
});

const gameWith = (script) =>
  makeGame({
    script,
    manifest: { ajustes: { vida: 1 } },
    files: {
      "jugabilidad.json": {
        ...config,
        variants: undefined,
        policies: [{ id: "soloA", rule: "aleatoria" }],
      },
    },
  });

test("an action that the script itself labels e is refused", () => {
  const game = gameWith(
    `juego.turnos({ acciones: () => ["e"], etiqueta: String, jugar() {}, vista: () => 0 });`,
  );
  return assertRefused(run(game), 1, /la etiqueta "e" esta reservada/);
});

test("a game with no declaration is refused, with or without a configuration", async () => {
  await assertRefused(run(gameWith("")), 2, /no declara sus turnos con juego\.turnos/);
  await assertRefused(run(makeGame()), 2, /no declara sus turnos .* falta .*jugabilidad\.json/);
});

test("a fault deep in the tree is no lost match: it names its line and the moves to it", () => {
  const game = gameWith(`let played = "";
    juego.turnos({ acciones: () => ["x", "y"], etiqueta: String, vista: () => 0, jugar(action) {
      if ((played += action) === "yx") throw new Error("ay");
    } });`);
  const message =
    /principal\.ts:3:\d+ error del juego: .*ay .*semilla 0\)\s+tras las jugadas: "y" "x"$/m;
  return assertRefused(run(game, undefined, "--trabajadores", 1), 1, message);
});

test("a configuration saved as UTF-16 with CRLF measures the same", async () => {
  const text = `\ufeff${JSON.stringify(config, null, 2).replaceAll("\n", "\r\n")}`;
  const { rows } = await reportOf(
    DUEL,
    undefined,
    "--config",
    fileOf(Buffer.from(text, "utf16le")),
  );
  assert.deepEqual(vectorOf(rows[0]), [1522, 666, 1500, 10]);
});

test("names stay text in every report", async () => {
  const tag = `"'><script>alert(1)</script>&amp;\u0000\u001b[2J`;
  const result = await run(DUEL, {
    variants: [
      { id: "=1+1", note: 'a,"b"\nc' },
      { id: tag, note: `@${tag}` },
    ],
    policies: [{ id: "soloA" }, { id: `-${tag}`, rule: "pasa" }],
  });
  assert.match(result.read("csv"), /^'=1\+1,"a,""b""\nc",1522,500,1500,10,"'-""'></m);
  assert.ok(result.read("csv").includes(`,"'@""'><script>`));
  for (const page of [result.read("svg"), result.read("html")]) {
    assert.ok(
      page.includes(
        "&#34;&#39;&#62;&#60;script&#62;alert(1)&#60;/script&#62;&#38;amp;\ufffd\ufffd",
      ),
    );
    assert.doesNotMatch(page, /<script>alert|[^\P{Cc}\n]/u);
  }
  // The page's own, which picks the language.
  assert.equal(result.read("html").match(/<script/g).length, 1);
  assert.doesNotMatch(result.stdout, /[^\P{Cc}\n]/u);
});

test("every report says that its figures are proxies, and the page needs no other file", async () => {
  const result = await run(DUEL);
  for (const text of [result.stdout, ...["json", "csv", "svg", "html"].map(result.read)]) {
    assert.match(text, /nunca para decir que un juego es divertido/);
  }
  assert.doesNotMatch(result.read("html"), /src=|href="[^#]|url\(|NaN|undefined/);
  assert.match(result.read("html"), /Políticas dominadas: soloB, nada/);
});

test("the schema is a valid one", () => {
  const schema = JSON.parse(
    readFileSync(path.join(root, "schemas/jugabilidad.schema.json"), "utf8"),
  );
  assert.ok(new Ajv().validate(schema, configOf(ASHDECK)));
});
