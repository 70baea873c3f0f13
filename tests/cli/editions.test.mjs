import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { TEMPLATES } from "../../dist/node-harness/create/template.js";
import { empaquetar } from "../../dist/node-harness/library.js";
import { findGames } from "../../dist/node-harness/manifest/find-game.js";
import { readManifest } from "../../dist/node-harness/manifest/read-manifest.js";
import { copyOf, greengames, makeGame, newFolder, root, writeFiles } from "./support.mjs";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");
const { newest } = JSON.parse(read(root, "schemas/editions.json"));
const released = (...parts) => path.join(root, "tests/released", ...parts);

test("the manual's table lists every switch", () => {
  execFileSync(process.execPath, [path.join(root, "scripts/rules-table.mjs"), "--check"]);
});

test("the catalogue and what crear writes name no edition, and get the newest", async () => {
  const created = TEMPLATES.map(
    async (name) => (await greengames(["crear", "nuevo", "--plantilla", name, "--json"])).json,
  );
  const folders = [...findGames([]), ...(await Promise.all(created)).map(({ carpeta }) => carpeta)];
  assert.ok(folders.length >= 12);
  for (const folder of folders) {
    assert.ok(!("reglas" in JSON.parse(read(folder, "juego.json"))), folder);
    assert.equal(readManifest(folder).reglas, newest);
  }
});

test("validar warns once of an edition that is not the newest", async () => {
  const games = [1, 2, newest, undefined].map((reglas) => makeGame({ manifest: { reglas } }));
  const { json } = await greengames(["validar", ...games, "--json"]);
  assert.deepEqual(
    json.juegos.map(({ ok, avisos, reglas, mejoras }) => [
      ok,
      avisos.map(({ archivo, regla }) => `${archivo} ${regla}`),
      reglas,
      mejoras,
    ]),
    [
      [true, ["juego.json reglas"], 1, []],
      [true, ["juego.json reglas"], 2, []],
      [true, [], newest, []],
      [true, [], newest, []],
    ],
  );
});

test("later rules are refused by name, before any key that they bring", async () => {
  const game = makeGame({ manifest: { reglas: newest + 1, claveNueva: true } });
  for (const words of [["validar"], ["correr"], ["probar"], ["exportar", "--salida", "sitio"]]) {
    const { status, json } = await greengames([...words, game, "--json"]);
    assert.deepEqual([status, json.error.codigo], [2, "REGLAS_NUEVAS"], words[0]);
  }
  await assert.rejects(empaquetar(game), { codigo: "REGLAS_NUEVAS" });
});

/** A released game whose manifest names no edition, with one of its recordings in `pruebas/`. */
function movedForward(release, name) {
  const folder = path.join(newFolder(), name);
  cpSync(released(release, "sources", name), folder, { recursive: true });
  const { reglas: _, ...manifest } = JSON.parse(read(folder, "juego.json"));
  const text = read(released(release, "recordings", `${name}-1.grabacion.json`));
  writeFiles(folder, { "juego.json": manifest, "pruebas/una.grabacion.json": text });
  return { folder, recording: path.join(folder, "pruebas/una.grabacion.json"), text };
}

async function keptCheck(folder) {
  const { json } = await greengames(["probar", folder, "--dificultad", "facil", "--json"]);
  return json.comprobaciones.find(({ tipo }) => tipo === "grabacion");
}

for (const release of readdirSync(released())) {
  test(`a recording of ${release} verifies on its game's folder, and in the catalogue`, async () => {
    const { folder, recording, text } = movedForward(release, "patio-de-monedas");
    assert.notEqual((await empaquetar(folder)).identidad, JSON.parse(text).juego.identidad);
    for (const game of [folder, "patio-de-monedas"]) {
      const { json } = await greengames(["repetir", game, recording, "--json"]);
      assert.deepEqual([json.valida, json.partida], [true, JSON.parse(text).partida], game);
    }
    const { fallos, detalle } = await keptCheck(folder);
    assert.deepEqual(fallos, []);
    assert.match(detalle, /las mismas huellas/);
  });
}

test("a kept recording still counts once the game needs the newest rules", async () => {
  const { folder, recording } = movedForward("e25168c", "patio-de-monedas");
  appendFileSync(path.join(folder, "scripts/principal.ts"), "juego.grupo();\n");
  const { fallos, detalle } = await keptCheck(folder);
  assert.deepEqual(fallos, []);
  assert.match(detalle, /^victoria.*el juego cambio/);
  const { json } = await greengames(["repetir", folder, recording, "--json"]);
  assert.equal(json.codigo, "OTRO_JUEGO");
});

test("a reference file of earlier rules holds with a warning, until the game changes", async () => {
  const folder = copyOf("pelota");
  const firstRun = async () =>
    (await greengames(["probar", folder, "--dificultad", "normal", "--json"])).json.corridas[0];
  const { ok, avisos } = await firstRun();
  assert.deepEqual([ok, avisos.length], [true, 1]);
  assert.match(avisos[0], /referencia\.json es de las reglas 1/);
  appendFileSync(path.join(folder, "scripts/principal.ts"), "juego.puntaje += 1;\n");
  assert.match((await firstRun()).fallos[0], /^la partida ya no es la de/);
});

test("a licence comment stays in the bundle, outside its code", async () => {
  const { licencias, juego } = await empaquetar(
    makeGame({ script: "/*! (c) Ours */ juego.ganar();" }),
  );
  assert.deepEqual([licencias.includes("(c) Ours"), juego.codigo.includes("Ours")], [true, false]);
});

test("comments, layout, types and the names of files change neither identity nor code", async () => {
  const bundled = async (script, files) => {
    const { identidad, juego } = await empaquetar(makeGame({ script, files }));
    return { identidad, code: juego.codigo };
  };
  const plain = await bundled(
    `import { sizes } from "./sizes";
    class Box { grow(by) { return structuredClone({ by, sizes }); } }
    juego.anotar("box", [new Box().grow(1), new Error().stack, new Map().size]);`,
    { "scripts/sizes.ts": "export const sizes = [1000, 2];" },
  );
  const dressed = (by) =>
    bundled(
      `#!/usr/bin/env node\r\n/*! Licence. */\r\nimport {\r\n\tsizes,\r\n} from './data/all';
      interface Unused { a: 1 }
      class Box {
        /** Grows. */
        grow(by: number): object {
          // A copy.
          return structuredClone({
            /* one */ by, // two
            sizes,
          })
        }
      }

      juego.anotar(
        'box', // the key
        [
          (new Box()).grow(/* by */ ${by}),
          new Error().stack,
          /* @__PURE__ */ new Map().size,
        ],
      )`,
      { "scripts/data/all.ts": "export const sizes = [\n  1_000, // wide\n  2,\n] as const\n" },
    );
  assert.deepEqual(await dressed(1), plain);
  assert.notEqual((await dressed(2)).identidad, plain.identidad);
});

/** A package of its own, whose kit, additions and catalogue a test may edit. */
function copyOfPackage() {
  const home = newFolder();
  const built = ["package.json", "dist/node-harness", "dist/runtime", "schemas"];
  const compiledIn = ["runtime/kit", "runtime/standard", "node-harness/editions/frozen"];
  for (const part of [...built, ...compiledIn, "games/gravedad-cero"])
    cpSync(path.join(root, part), path.join(home, part), { recursive: true });
  for (const part of ["node_modules", "build"])
    symlinkSync(path.join(root, part), path.join(home, part));
  return home;
}

function release(home) {
  const outfile = path.join(home, "release.mjs");
  const entryPoints = [path.join(root, "scripts/release.ts")];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", format: "esm" });
  execFileSync(process.execPath, [outfile]);
}

test("the kit and the additions change no match under one identity, and a release freezes them", async () => {
  const home = copyOfPackage();
  const copy = await import(path.join(home, "dist/node-harness/library.js"));
  const script = "new EventTarget();";
  const games = ["gravedad-cero", makeGame({ script })];
  const old = [released("216f7f6/sources/gravedad-cero"), released("216f7f6/sources/additions")];
  const bundles = (folders) =>
    Promise.all(
      folders.map(async (folder) => {
        const { identidad, juego } = await copy.empaquetar(folder);
        return { identidad, code: juego.codigo };
      }),
    );
  const edit = () => {
    for (const file of ["runtime/kit/hero.ts", "runtime/standard/events.ts"])
      appendFileSync(path.join(home, file), "juego.puntaje += 1000;\n");
  };
  const [before, oldBefore] = [await bundles(games), await bundles(old)];

  edit();
  const open = await bundles(games);
  for (const [index, { identidad }] of open.entries())
    assert.notEqual(identidad, before[index].identidad);
  assert.deepEqual(await bundles(old), oldBefore);

  release(home);
  edit();
  assert.deepEqual(await bundles(games), open);
  const kept = readdirSync(path.join(home, "games/gravedad-cero/versiones"));
  for (const { identidad } of [oldBefore[0], open[0]])
    assert.ok(kept.includes(`${identidad}.paquete.json`), identidad);

  const about = JSON.parse(read(home, "package.json"));
  about.dependencies["event-target-shim"] = "7.0.0";
  writeFiles(home, { "package.json": about });
  await assert.rejects(bundles(old), /event-target-shim-6\.0\.2/);
});

test("rules 1 have the kit of rules 2, but for its maps", async () => {
  const importing = (name, reglas) =>
    empaquetar(makeGame({ script: `import "greengames/${name}";`, manifest: { reglas } }));
  await importing("plataformas", 1);
  await importing("mapas", 2);
  await assert.rejects(importing("mapas", 1), /greengames\/mapas/);
  await assert.rejects(importing("transiciones", 2), /transiciones llego con reglas posteriores/);
});

test("a bundle on later rules has a format that the first release refuses", async () => {
  const formatOf = async (reglas) => (await empaquetar(makeGame({ manifest: { reglas } }))).formato;
  assert.deepEqual([await formatOf(1), await formatOf(2), await formatOf()], [1, 2, 2]);
});
