// The tarball, outside the checkout and with no compiler, from the tutorial to a leaderboard.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { newFolder, root, writeFiles } from "../cli/support.mjs";
import { blocksOf, pack, shell, succeed } from "./author.mjs";
import { checkLeaderboard } from "./leaderboard.mjs";
import { followTutorial } from "./tutorial.mjs";

const home = newFolder();
const project = path.join(home, "mi-juego");
const installed = path.join(project, "node_modules/greengames");
const read = (...parts) => readFileSync(path.join(...parts), "utf8");

test("the tutorial, word for word, ends in an exported game", async (t) => {
  pack(home);
  assert.notEqual((await shell("command -v cc gcc g++ clang emcc cmake", home)).status, 0);
  const { folder, preview, outputs } = await followTutorial(t, home);
  const outputOf = (words) => [...outputs].find(([line]) => line.includes(words))[1];

  const [previewed] = (await (await fetch(new URL("catalogo.json", preview))).json()).juegos;
  assert.equal(previewed.titulo, "Mi juego");
  assert.match(outputOf("# fails"), /referencia/);
  assert.match(outputOf("determinismo"), /nativ.*node.*chromium/i);
  const [{ paquete }] = JSON.parse(read(folder, "sitio/catalogo.json")).juegos;
  assert.match(read(folder, "sitio", paquete), /showStar/);
  assert.ok(existsSync(path.join(folder, "sitio/index.html")));
});

test("a recording of the published zip verifies in a fresh clone of the edited game", async () => {
  const zip = unzipSync(readFileSync(path.join(project, "mi-juego.zip")));
  const [{ paquete, identidad }] = JSON.parse(strFromU8(zip["catalogo.json"])).juegos;
  const [played, recording] = ["publicado.json", "a.grabacion.json"].map((name) =>
    path.join(home, name),
  );
  writeFileSync(played, zip[paquete]);
  await succeed(`npx greengames correr ${played} --grabar ${recording}`, project);

  appendFileSync(path.join(project, "scripts/principal.ts"), "juego.puntaje = 1000;\n");
  const git = "git -c user.name=a -c user.email=a@example.org";
  await succeed(`git init && git add . && ${git} commit -m a && git clone . ../clon`, project);
  const clone = path.join(home, "clon");
  assert.deepEqual(
    readdirSync(clone).filter((name) => /^sitio$|\.zip$/.test(name)),
    [],
  );
  const { stdout } = await succeed(`npx greengames repetir ${clone} ${recording} --json`, project);
  const { valida, anterior } = JSON.parse(stdout);
  assert.deepEqual([valida, anterior], [true, identidad]);

  // The workflow's own steps, in that clone, leave the edited version in the repository.
  const workflow = read(clone, ".github/workflows/juego.yml");
  await succeed(`git clone --bare . ../remoto && git remote set-url origin ../remoto`, clone);
  await succeed(`npx greengames exportar ${clone} --salida ${clone}/sitio`, project);
  await succeed(`set -e\n${/run: \|\n((?: {10}.*\n)+)/.exec(workflow)[1]}`, clone);
  const kept = await succeed("git ls-tree --name-only HEAD versiones/", path.join(home, "remoto"));
  assert.equal(kept.stdout.match(/paquete/g).length, 2);
});

test("a site carries the licences of all that is in its wasm and pages", () => {
  const licences = read(project, "sitio/licencias.txt");
  for (const holder of ["Bellard", "Catto", "Felker", "Lohmann", "Collet", "Emscripten", "pixi.js"])
    assert.ok(licences.includes(holder), holder);
});

test("a game made elsewhere depends on the same tarball, and passes its workflow's checks", async () => {
  await succeed("npx greengames crear saltos --plantilla plataformas", project);
  const game = path.join(project, "saltos");
  const { greengames } = JSON.parse(read(game, "package.json")).devDependencies;
  assert.match(greengames, /^file:\.\.\/greengames-.*\.tgz$/);
  const steps = read(game, ".github/workflows/juego.yml").match(/(?<=run: )npx .*/g);
  assert.equal(steps.length, 4);
  // The tutorial has run the other two.
  for (const step of steps.slice(0, 2)) await succeed(step, game);
});

test("the catalogue, its kit and the tools module are in the package", async () => {
  const { stdout } = await succeed("npx greengames correr gravedad-cero --json", project);
  assert.equal(JSON.parse(stdout).resultado, "victoria");
  await succeed("npx greengames niveles generar --tamano 40x14 --salida nivel.json", project);
});

test("the library's example runs, exits by itself, and is typed", async () => {
  const [{ code }] = blocksOf(path.join(root, "docs/reference/library.md"));
  writeFiles(project, {
    "ejemplo.mjs": code,
    "ejemplo.mts": `${code}
      import type { Motor } from "greengames/nucleo";
      export const motor: Motor = await cargarMotor();
      // @ts-expect-error: the types are real, and not any.
      await verificar(paquete, "", { dificultad: "imposible" });`,
  });
  assert.equal((await succeed("node ejemplo.mjs", project)).stdout, "true\ntrue\n");
  await succeed(
    "npx tsc ejemplo.mts --noEmit --strict --module nodenext --skipDefaultLibCheck",
    project,
  );
});

test("the example leaderboard, with no sources and no esbuild", (t) =>
  checkLeaderboard(t, installed, home));
