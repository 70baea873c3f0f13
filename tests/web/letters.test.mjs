// The page draws the lines that the core counts, about as wide as it measures them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fontMetrics } from "../../dist/node-harness/recipe/font-metrics.js";
import { setUpEasel } from "./easel/easel.mjs";

const { bundle, visit } = await setUpEasel({});

/** The box of a text's ink, in a game that measures it or in one that does not. */
function drawn(page, options, measures) {
  const script = `pantalla.fondo = "#000";
    const text = pantalla.texto({ x: 400, y: 250, tamano: 40, ...${JSON.stringify(options)} });
    ${measures ? 'juego.anotar("size", text.medir());' : ""}`;
  const tables = measures ? { fuentes: fontMetrics(".", []) } : {};
  return page.evaluate(
    async (paquete) => {
      const game = await easel.open(paquete);
      const { data, width } = game.shoot(1);
      const [xs, ys] = [new Set(), new Set()];
      for (let at = 0; at < data.length / 4; at++) {
        if (data[4 * at] < 60) continue;
        xs.add(at % width);
        ys.add(Math.floor(at / width));
      }
      const span = (places) => Math.max(...places) + 1 - Math.min(...places);
      return { width: span(xs), height: span(ys), size: game.match.marcador().datos.size };
    },
    bundle(script, { reglas: 3 }, tables),
  );
}

/** Letters are under one line tall, and over a third of one. */
const linesIn = ({ height }) => Math.ceil(height / 50);

test("a text is drawn in the lines and the width that were measured", async (t) => {
  const page = await visit(t);
  for (const options of [
    { texto: "Nivel completado, pulsa para seguir", ancho: 330 },
    { texto: "uno-dos-tres-cuatro\r\ncinco\u2028seis", ancho: 200 },
    { texto: { es: "iiii MMMM iiii MMMM" }, ancho: 220, fuente: "ui-monospace" },
    { texto: "H\nH\nH\nH\nH\nH\nH\nHHHHHH" },
  ]) {
    const ink = await drawn(page, options, true);
    const about = JSON.stringify([options, ink]);
    assert.equal(linesIn(ink), ink.size.lineas, about);
    assert.ok(ink.height > ink.size.alto - 30, about);
    assert.ok(Math.abs(ink.width / ink.size.ancho - 1) < 0.08, about);
  }
});

test("a game that does not measure also wraps where Unicode allows", async (t) => {
  const page = await visit(t);
  assert.equal(linesIn(await drawn(page, { texto: "uno-dos tres", ancho: 1 })), 3);
  assert.equal(linesIn(await drawn(page, { texto: "uno-dos tres", ancho: 400 })), 1);
  assert.equal(linesIn(await drawn(page, { texto: "H春H夏H", ancho: 1 })), 5);
});
