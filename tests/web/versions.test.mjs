// An old recording finds its game: in the package, in an exported site, and in their pages.

import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buscarPaquete, verificar } from "../../dist/node-harness/library.js";
import { findGames } from "../../dist/node-harness/manifest/find-game.js";
import { artOf, readKept, releasedBy } from "../../dist/node-harness/site/kept-bundles.js";
import {
  buttonOf,
  downloadRecording,
  greengames,
  makeGame,
  newPage,
  preview,
  ROOT,
  report,
  scratch,
  seeded,
  serveScratch,
  shown,
  stateOf,
} from "./support.mjs";

const server = await serveScratch();
const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const released = (name) =>
  path.join(ROOT, `tests/released/e25168c/recordings/${name}-1.grabacion.json`);
const picture = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="${colour}"/></svg>`;

/** Writes a version of a game, whose score is `number`. `art` gives each picture's colour. */
function version(name, number, art = {}) {
  rmSync(path.join(scratch, name, "recursos"), { recursive: true, force: true });
  const files = Object.entries(art).map(([file, colour]) => [`recursos/${file}`, picture(colour)]);
  const script = `juego.puntaje = ${number}; await reloj.esperar(0.2); juego.ganar();`;
  return makeGame(name, script, {}, { ...Object.fromEntries(files), "pruebas/guion.ts": "" });
}

async function publish(game, site, ...options) {
  const exported = await report("exportar", game, "--salida", site, ...options);
  const [{ identidad }] = exported.juegos;
  const recording = path.join(scratch, `${identidad}.grabacion.json`);
  await report("correr", game, "--grabar", recording);
  return { ...exported, identidad, recording };
}

function contentsOf(site) {
  const names = readdirSync(site, { recursive: true }).sort();
  const files = names.filter((name) => statSync(path.join(site, name)).isFile());
  const own = files.filter((name) => /^(juegos|anteriores|catalogo)/.test(name));
  return Object.fromEntries(own.map((name) => [name, read(site, name)]));
}

/** Each picture's text, from where a page would fetch it. */
function artIn(site, { paquete }) {
  const { recursos, ubicaciones } = JSON.parse(read(site, paquete));
  const place = (name) => ubicaciones?.[name] ?? `recursos/${name}`;
  return Object.fromEntries(recursos.map((name) => [name, read(site, paquete, "..", place(name))]));
}

async function openRecording(t, address, file) {
  const page = await newPage(t);
  await page.goto(address);
  await page.locator("[type=file]").setInputFiles(file);
  await page.getByText("una versión anterior del juego").waitFor();
  return page;
}

test("the catalogue keeps its released bundles, with all their art", () => {
  for (const folder of findGames([])) {
    for (const kept of releasedBy(folder)) {
      const paquete = readKept(kept);
      const missing = paquete.recursos.filter((name) => !artOf(kept, paquete, name));
      assert.deepEqual(missing, [], `keep them in versiones/${kept.identidad}/`);
    }
  }
});

test("a released recording of each catalogue game verifies by the game's name", async () => {
  const names = findGames([]).map((folder) => path.basename(folder));
  const recorded = names.filter((name) => existsSync(released(name)));
  assert.equal(recorded.length, 7);
  for (const name of recorded) {
    const { paquete, anterior } = await buscarPaquete(name, readFileSync(released(name)));
    assert.deepEqual(
      [anterior, paquete.identidad],
      [true, JSON.parse(read(released(name))).juego.identidad],
    );
  }
  const { status, stdout } = await greengames("repetir", "pinball", released("pinball"));
  assert.equal(status, 0);
  assert.match(stdout, /version anterior de pinball.*\ngrabacion valida/);
});

test("the preview's portal plays a released recording", async (t) => {
  const page = await openRecording(
    t,
    await preview("patio-de-monedas"),
    released("patio-de-monedas"),
  );
  await stateOf(page, "jugando");
});

test("through any run of exports, each version keeps its art and the site settles", async () => {
  const site = path.join(scratch, "historia");
  const random = seeded(11);
  const published = new Map();
  let game;
  for (let step = 0; step < 8; step++) {
    const names = ["a.svg", "b ñ#.svg", "c/d.svg"].filter(() => random(4) > 0);
    const art = Object.fromEntries(names.map((name) => [name, ["red", "blue"][random(2)]]));
    game = version(["uno", "uno", "dós"][random(3)], step % 5, art);
    const { juegos, anteriores } = await report("exportar", game, "--salida", site);
    const keyOf = ({ nombre, identidad }) => `${nombre}/${identidad}`;
    published.set(keyOf(juegos[0]), artIn(site, juegos[0]));
    const all = [...juegos, ...anteriores];
    for (const entry of all) assert.deepEqual(artIn(site, entry), published.get(keyOf(entry)));
    const identities = new Set([...published.keys()].map((key) => path.basename(key)));
    assert.deepEqual(new Set(all.map(({ identidad }) => identidad)), identities);
  }
  const before = contentsOf(site);
  await report("exportar", game, "--salida", site);
  assert.deepEqual(contentsOf(site), before);
});

test("repetir, the library and the portal choose among an author's versions", async (t) => {
  const site = path.join(scratch, "mío/sitio");
  const old = await publish(version("mío", 1, { "a.svg": "red", "b.svg": "red" }), site);
  const game = version("mío", 2, { "a.svg": "blue" });
  const now = await publish(game, site);
  assert.deepEqual(now.anteriores, old.juegos);

  for (const place of [game, site, path.join(site, "juegos/mío")]) {
    const { partida, anterior } = await report("repetir", place, old.recording);
    assert.deepEqual([partida.puntaje, anterior], [1, old.identidad]);
  }
  assert.equal((await report("repetir", site, now.recording)).anterior, undefined);
  for (const place of [site, path.join(site, now.juegos[0].paquete)]) {
    const { status, stderr } = await greengames("repetir", place, released("pinball"));
    assert.equal(status, 1);
    assert.match(stderr, /Esa version no esta en .*\(OTRO_JUEGO\)/);
  }

  const { paquete } = await buscarPaquete(site, JSON.parse(read(old.recording)), "mío");
  assert.equal((await verificar(paquete, read(old.recording))).valida, true);
  assert.equal((await buscarPaquete(site, "{")).paquete.identidad, now.identidad);
  await assert.rejects(buscarPaquete(site, "{", "mio"), { codigo: "JUEGO_DESCONOCIDO" });

  const page = await openRecording(t, `${server}mío/sitio/`, old.recording);
  await stateOf(page, "fin");
  assert.equal(await shown(page, "huella"), JSON.parse(read(old.recording)).partida.huella);
  await buttonOf(page, "Jugar").click();
  await buttonOf(page, "Otra vez").waitFor();
  assert.equal((await downloadRecording(page)).recording.juego.identidad, now.identidad);
});

test("a competition has no bot in any version, and a deleted bundle takes its art along", async () => {
  const site = path.join(scratch, "final");
  await report("exportar", version("copa", 1, { "a.svg": "red" }), "--salida", site);
  const again = () => report("exportar", version("copa", 2), "--salida", site, "--competicion");
  const [{ paquete, identidad }] = (await again()).anteriores;
  assert.equal(JSON.parse(read(site, paquete)).bot, undefined);
  rmSync(path.join(site, paquete));
  rmSync(path.join(scratch, `copa/versiones/${identidad}.paquete.json`));
  assert.deepEqual((await again()).anteriores, []);
  assert.equal(existsSync(path.join(site, "anteriores")), false);
});

for (const [sample, versions] of [
  ["first-release", 1],
  ["with-earlier", 2],
]) {
  test(`exporting over the stored site ${sample} keeps its versions`, async () => {
    const site = path.join(scratch, sample);
    cpSync(path.join(import.meta.dirname, "samples/sites", sample), site, { recursive: true });
    const { juegos, anteriores = [] } = JSON.parse(read(site, "catalogo.json"));
    const before = [...juegos, ...anteriores].map((entry) => [entry.paquete, artIn(site, entry)]);
    const after = await report(
      "exportar",
      version("muestra", 9, { "a.svg": "green" }),
      "--salida",
      site,
    );
    assert.equal(after.anteriores.length, versions);
    assert.deepEqual(
      Object.fromEntries(after.anteriores.map((entry) => [entry.paquete, artIn(site, entry)])),
      Object.fromEntries(before),
    );
  });
}
