// What publishing keeps in the game's folder, and what it hands out.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { findGames } from "../../dist/node-harness/manifest/find-game.js";
import { readManifest } from "../../dist/node-harness/manifest/read-manifest.js";
import { readKept, releasedBy } from "../../dist/node-harness/site/kept-bundles.js";
import { exportSite, publishInMemory } from "../../dist/node-harness/site/publish.js";
import { idFromName } from "../../dist/runtime/host/contract/game-id.js";
import { fixture, greengames, MANIFEST, makeGame, newFolder, writeFiles } from "./support.mjs";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const fresh = (name = "sitio") => path.join(newFolder(), name);
const publish = (game, output = fresh(), options = {}) => exportSite([game], output, options);
const edit = (game, score, art) =>
  writeFiles(game, {
    "scripts/principal.ts": `juego.puntaje = ${score}; juego.ganar();`,
    "recursos/a.svg": art,
  });

/** Each file's text, from where a page would fetch it. */
function artIn(site, { paquete }) {
  const { recursos, ubicaciones } = JSON.parse(read(site, paquete));
  const place = (name) => ubicaciones?.[name] ?? `recursos/${name}`;
  return Object.fromEntries(recursos.map((name) => [name, read(site, paquete, "..", place(name))]));
}

const FORMS = {
  "a folder": (game) => publish(game),
  "a zip": (game) => publish(game, fresh("a.zip")),
  "a solo folder": (game) => publish(game, fresh(), { solo: true }),
  "a solo zip": (game) => publish(game, fresh("a.zip"), { solo: true }),
  "a server": (game) => publishInMemory([game]),
};

for (const [name, form] of Object.entries(FORMS)) {
  test(`a version that went to ${name} is in the next site, with the art that it had`, async () => {
    const game = edit(makeGame({ bot: "// secreto" }), 1, "rojo");
    await form(game);
    const [kept] = releasedBy(game);
    assert.doesNotMatch(read(kept.file), /sourcesContent|"bot"/);
    const { salida, anteriores } = await publish(edit(game, 2, "azul"));
    assert.deepEqual(
      anteriores.map((entry) => [entry.identidad, artIn(salida, entry)]),
      [[kept.identidad, { "a.svg": "rojo" }]],
    );
  });
}

test("versions share their art, and new art for one version replaces its old", async () => {
  const game = makeGame();
  for (const [score, art] of [
    [1, "rojo"],
    [2, "rojo"],
    [3, "boceto"],
    [3, "azul"],
  ])
    await publish(edit(game, score, art));
  const home = path.join(game, "versiones/recursos");
  assert.deepEqual(
    readdirSync(home)
      .map((name) => read(home, name))
      .sort(),
    ["azul", "rojo"],
  );
});

for (const name of ["sitio", "a.zip"]) {
  test(`a game with no versiones/ takes the version of the ${name} that it replaces`, async () => {
    const game = edit(makeGame(), 1, "rojo");
    const first = await publish(game, fresh(name), { solo: true });
    rmSync(path.join(game, "versiones"), { recursive: true });
    await publish(edit(game, 2, "azul"), first.salida, { solo: true });
    const { salida, anteriores } = await publish(game);
    assert.deepEqual(
      anteriores.map((entry) => artIn(salida, entry)),
      [{ "a.svg": "rojo" }],
    );
  });
}

test("a stored versiones/ gives its version, its art and its id to the next site", async () => {
  const game = makeGame();
  cpSync(fixture("versiones"), path.join(game, "versiones"), { recursive: true });
  const { salida, anteriores } = await publish(game);
  assert.deepEqual(artIn(salida, anteriores[0]), { "a.wav": "pum" });
  assert.equal(JSON.parse(read(salida, "catalogo.json")).juegos[0].id, "antes:muestra/Muestra");
});

test("the page's icon is published, of whatever kind it is", async () => {
  const game = makeGame({ manifest: { icono: "a.ico" }, files: { "recursos/a.ico": "i" } });
  const { salida, juegos } = await publish(game);
  assert.deepEqual(artIn(salida, juegos[0]), { "a.ico": "i" });
});

test("an export that is refused keeps nothing, and one that cannot keep is refused", async () => {
  const game = makeGame();
  const foreign = writeFiles(newFolder(), { "a.zip": "mio" });
  for (const output of [foreign, path.join(foreign, "a.zip"), path.join(game, "versiones/sitio")])
    await assert.rejects(publish(game, output), { status: 2 });
  assert.equal(existsSync(path.join(game, "versiones")), false);

  writeFiles(game, { versiones: "un archivo" });
  const zip = fresh("a.zip");
  await assert.rejects(publish(game, zip), { motivo: "escritura-fallida" });
  assert.equal(existsSync(zip), false);
  const site = fresh();
  await assert.rejects(publish(game, site), { motivo: "escritura-fallida" });
  assert.equal(existsSync(site), false);
  assert.match((await publishInMemory([game])).warnings.join(), /versiones/);
});

const PUBLIC = {
  "atlas.json": { frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image: "n1.PNG" } },
  "n1.PNG": "",
  "sonidos/2.ogg": "",
  "letra.woff2": "",
  LICENSE: "",
  "OFL.txt": "",
  "FontLicense.pdf": "",
  "créditos.md": "",
  "licencias/kenney.txt": "",
  "pack/readme.txt": "Released under Creative Commons Zero",
};
const PRIVATE = {
  "heroe.psd": "",
  "licencias/logo.xcf": "",
  "mapa.tmx": "",
  "respuestas.json": [1, 2],
  "roto.json": "{",
  "noticeboard.txt": "",
  "notas.md": "Comprar la licencia de la musica",
  Makefile: "",
};

test("only what the player loads, and licences, is published of any version", async () => {
  const game = makeGame();
  writeFiles(path.join(game, "recursos"), { ...PUBLIC, ...PRIVATE });
  // As a release or an author keeps one: it lists every file, and has no art of its own.
  const { paquete } = await bundleGame(game);
  writeFiles(game, {
    [`versiones/${paquete.identidad}.json`]: paquete,
    "scripts/principal.ts": "juego.perder();",
  });
  const expected = Object.keys(PUBLIC).sort();
  const { salida, juegos, anteriores } = await publish(game);
  for (const entry of [juegos[0], anteriores[0]])
    assert.deepEqual(Object.keys(artIn(salida, entry)), expected);
  const { files } = await publishInMemory([game]);
  assert.deepEqual(
    [...files.keys()].flatMap((name) => name.split("recursos/")[1] ?? []),
    expected,
  );
});

test("a game with no id keeps its first one through a new title and a new folder", async () => {
  const game = makeGame();
  const idIn = ({ salida }) => JSON.parse(read(salida, "catalogo.json")).juegos[0].id;
  const first = await publish(game);
  assert.deepEqual([idIn(first), first.avisos], ["antes:mi juegó/Prueba", []]);

  const clone = fresh("clon");
  cpSync(game, clone, { recursive: true });
  const withManifest = (keys) => writeFiles(clone, { "juego.json": { ...MANIFEST, ...keys } });
  const line = '"id": "antes:mi juegó/Prueba"';
  for (const titulo of ["Prueba", "Otro"]) {
    const again = await publish(withManifest({ titulo }));
    assert.equal(idIn(again), idIn(first));
    assert.ok(again.avisos.join().includes(line));
  }
  const refused = await greengames([
    "exportar",
    withManifest({ id: "nuevo-0001" }),
    "--salida",
    "a",
  ]);
  assert.deepEqual([refused.status, refused.stderr.includes(line)], [2, true]);
  assert.deepEqual((await publish(withManifest(JSON.parse(`{${line}}`)))).avisos, []);
});

test("each catalogue game's id is the one that its released versions were saved under", () => {
  for (const folder of findGames([])) {
    const released = releasedBy(folder)
      .map(readKept)
      .map(({ nombre, manifiesto }) => manifiesto.id ?? idFromName({ ...manifiesto, nombre }));
    const { id } = readManifest(folder);
    assert.ok(id && (released.length === 0 || released.includes(id)), folder);
  }
});
