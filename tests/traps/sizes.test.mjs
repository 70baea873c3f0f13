// Sizes that a script chooses must cost the same, and end the same, with pointers of each width.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { bundleOf, root } from "../runtime/support.mjs";
import { ask } from "./play.mjs";

/** The match and its count of operations, once WebAssembly has verified the native one. */
async function playOnBoth(script, manifest) {
  const paquete = bundleOf(script, undefined, manifest);
  const { grabacion } = await ask("nativo", { tipo: "correr", grabar: true }, paquete);
  const request = { tipo: "repetir", grabacion, contar: true };
  const [native, wasm] = await Promise.all(
    ["nativo", "node"].map((engine) => ask(engine, request, paquete)),
  );
  assert.deepEqual(wasm, native);
  assert.equal(native.valida, true, native.mensaje);
  return native;
}

for (const reglas of [1, 2, undefined]) {
  test(`a charge past 32 bits is out of operations, on rules ${reglas ?? "of today"}`, async () => {
    const { partida, operaciones } = await playOnBoth(
      `mundo.rejilla({ dibujo: ["😀".repeat(4096)], leyenda: new Uint8Array(262143) });`,
      reglas && { reglas },
    );
    assert.equal(partida.error.codigo, "OPERACIONES");
    assert.ok(operaciones > 2 ** 32);
  });
}

test("hostile sizes do the same in every member and option of the API", async () => {
  const api = new URL("runtime/api/", root);
  const declarations = readdirSync(api)
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => readFileSync(new URL(file, api), "utf8"));
  const words = [...new Set(declarations.join().match(/\w+(?=\??[:(<])/g))];
  const script = readFileSync(new URL("api-sizes.js", import.meta.url), "utf8");
  const { partida } = await playOnBoth(script, { ajustes: { words }, limiteSegundos: 60 });
  assert.equal(partida.resultado, "fin", JSON.stringify(partida.error));
  assert.ok(partida.datos.tried > 400, `only ${partida.datos.tried} were tried`);
});

test("a grid that its parents carry past every number is searched alike", async () => {
  const { partida } = await playOnBoth(`
    let padre = null;
    for (let i = 0; i < 8; i++) padre = mundo.crear({ cuerpo: "ninguno", padre, x: 1e6, escala: 1e4, escalaX: 1e4 });
    const grid = mundo.rejilla({ padre, x: 1e6, angulo: 1, celdas: [[1, 1], [1, 1]], solidas: true });
    juego.anotar("found", [mundo.enZona({ x: 0, y: 0, radio: 1 }).length, grid.casillaEn(0, 0)]);
    juego.terminar();`);
  assert.deepEqual(partida.datos.found, [0, null]);
});
