// The tarball, outside the checkout and with no compiler, from the tutorial to a leaderboard.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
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
  const [{ code }] = blocksOf(path.join(root, "docs/library.md"));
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
