// A name in the wrong case fails on every system, and a missing file's message names its near match.

import assert from "node:assert/strict";
import { cpSync, existsSync, renameSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { empaquetar } from "greengames";
import { greengames, makeGame, newFolder, root, writeFiles } from "./support.mjs";

function renamed(game, from, to) {
  assert.ok(existsSync(path.join(game, from)));
  renameSync(path.join(game, from), path.join(game, to));
  return game;
}

const refusedWith = (game, text) =>
  assert.rejects(empaquetar(game), ({ message }) => {
    assert.ok(message.includes(text), message);
    return true;
  });

for (const [right, wrong, named = wrong] of [
  ["juego.json", "Juego.JSON"],
  ["juego.json", "juego.json.txt"],
  ["juego.json", "juego (1).json"],
  ["juego.json", "jeugo.json"],
  ["scripts/principal.ts", "scripts/Principal.ts"],
  ["scripts/principal.ts", "scripts/principal.js"],
  ["scripts/principal.ts", "scripts/principal.ts.txt"],
  ["scripts", "Scripts", "Scripts/principal.ts"],
  ["scripts", "script", "script/principal.ts"],
  ["pruebas/guion.ts", "pruebas/Guion.ts"],
  ["recursos", "Recursos"],
]) {
  test(`${wrong} is named when ${right} is missing`, async () => {
    const game = renamed(makeGame({ bot: ";", files: { "recursos/a.svg": "" } }), right, wrong);
    await refusedWith(game, path.join(game, named));
  });
}

test("a folder with nothing like a manifest is told what one needs", async () => {
  await refusedWith(writeFiles(newFolder(), { "package.json": {} }), "Lo minimo es");
});

test("a file named in a command gets its near match too", async () => {
  const cwd = writeFiles(newFolder(), { "partida.json.txt": "" });
  const { stderr } = await greengames(["repetir", makeGame(), "partida.json"], { cwd });
  assert.match(stderr, /partida.json: no existe. Hay uno de nombre parecido: partida.json.txt\n/);
});

const files = {
  "scripts/hero.ts": "",
  "scripts/Enemies/index.ts": "",
  "scripts/an\u0303o.ts": "",
  "node_modules/dice/index.js": "",
};

for (const [request, spelling] of [
  ["./Hero", "scripts/hero.ts"],
  ["./HERO.js", "scripts/hero.ts"],
  ["./enemies", "scripts/Enemies/index.ts"],
  ["../Scripts/hero.ts", "scripts/hero.ts"],
  ["Dice", "dice"],
  ["greengames/Plataformas", "greengames/plataformas"],
]) {
  test(`import "${request}" is refused, with the real spelling`, async () => {
    const game = makeGame({ script: `import "${request}";`, files });
    await refusedWith(game, "principal.ts:1:8 ");
    await refusedWith(game, ` se llama ${spelling}:`);
  });
}

test("the right spelling bundles, however the disk stores an accent", async () => {
  const script = ["./hero", "./Enemies", "./a\u00f1o", "dice"].map((name) => `import "${name}";`);
  assert.equal((await empaquetar(makeGame({ script: script.join("\n"), files }))).tipo, "paquete");
});

for (const [right, wrong, message] of [
  ["nivel.tmx", "Nivel.tmx", "se llama recursos/Nivel.tmx"],
  ["losetas.tsx", "Losetas.tsx", "recursos/Losetas.tsx. En Linux"],
  ["losetas.png", "Losetas.PNG", 'Quisiste decir "Losetas.PNG"?'],
  ["salto.wav", "Salto.wav", 'Quisiste decir "Salto.wav"?'],
]) {
  test(`validar gives the real spelling of ${wrong}`, async () => {
    const game = path.join(newFolder(), "saltos");
    cpSync(path.join(root, "templates/plataformas"), game, { recursive: true });
    renamed(path.join(game, "recursos"), right, wrong);
    const { status, all } = await greengames(["validar", game]);
    assert.equal(status, 1);
    assert.ok(all.includes(message), all);
  });
}

test("validar warns of a bot that is not seen because of its name", async () => {
  const game = makeGame({ files: { "pruebas/guion.ts.txt": "" } });
  const [{ avisos }] = (await greengames(["validar", game, "--json"])).json.juegos;
  const { mensaje } = avisos.find(({ regla }) => regla === "bot");
  assert.match(mensaje, /no tiene bot.*pruebas.guion\.ts\.txt$/);
});
