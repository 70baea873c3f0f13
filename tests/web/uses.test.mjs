// What a page offers a game follows from what its script reads.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { buttonOf, makeGame, newPage, report, scratch, serveScratch, start } from "./support.mjs";

test("the bundler notes the properties that are read, and no text or key", async () => {
  const cases = [
    [
      'juego.anotar("rueda", { tipo: "rueda", rueda: entrada.puntero.x, a: ".jugadores" });',
      ["puntero"],
    ],
    ['const coche = { rueda: 1 }; juego.anotar("a", coche.rueda);', []],
    ['const { jugadores } = entrada; juego.anotar("a", jugadores);', ["asientos"]],
    ['juego.anotar("a", entrada.jugador(1)?.["ocupado"]);', ["asientos"]],
    ['const { puntero: { rueda: r } } = entrada; juego.anotar("a", r);', ["puntero", "rueda"]],
    [
      'const f = ({ rueda }: Puntero) => rueda; juego.anotar("a", f(entrada.puntero));',
      ["puntero", "rueda"],
    ],
  ];
  for (const [script, uses] of cases)
    assert.deepEqual((await bundleGame(makeGame("usos", script))).paquete.usa, uses, script);
});

test("a bundle offers the same with its note and, as older ones are, without", async (t) => {
  const script = `const { jugadores } = entrada;
    juego.anotar("a", [jugadores, "rueda", entrada.puntero.x]);`;
  const site = path.join(scratch, "sitio");
  const game = makeGame("carro", script, { jugadores: 2 });
  const file = path.join(
    site,
    (await report("exportar", game, "--salida", site)).juegos[0].paquete,
  );
  const address = `${await serveScratch()}sitio/`;
  const page = await newPage(t);
  const { usa, ...older } = JSON.parse(readFileSync(file, "utf8"));
  for (const bundle of [{ ...older, usa }, older]) {
    writeFileSync(file, JSON.stringify(bundle));
    await start(page, address);
    const scrolls = await page
      .locator("canvas")
      .evaluate((canvas) => canvas.dispatchEvent(new WheelEvent("wheel", { cancelable: true })));
    assert.equal(scrolls, true);
    await buttonOf(page, "Nueva partida").click();
    await buttonOf(page, "2").waitFor();
  }
});
