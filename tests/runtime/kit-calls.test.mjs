// The kit refuses a bad call where it is made, and names what is wrong in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { withKit } from "./kit.mjs";
import { logOf } from "./scripted.mjs";

/** Each call, and how its message begins. */
const BAD_CALLS = {
  "transicion(null, { x: 1 }, 1)": 'transicion: "objeto"',
  "transicion(piece, piece, 1)": 'transicion: "destino"',
  "transicion(piece, { x: 1 })": 'transicion: "segundos"',
  'transicion(piece, { x: 1 }, "1")': 'transicion: "segundos"',
  "transicion(piece, { width: 1 }, 1)": 'transicion: "objeto.width"',
  "transicion(piece, { x: NaN }, 1)": 'transicion: "destino.x"',
  'transicion(piece, { color: "red" }, 1)':
    'transicion: "destino.color" debe ser (must be) un color',
  "transicion(piece, {}, 1, { delay: 1 })":
    'transicion: no existe la opcion (no such option) "delay"',
  'transicion(piece, {}, 1, { curva: "toString-salida" })': 'transicion: "curva"',
  "transicion(piece, {}, 1, { veces: 0 })": 'transicion: "veces"',
  'transicion(piece, {}, 1, { reloj: "mundo" })': 'transicion: "reloj"',
  'suavizar("easeOut", 0)': 'suavizar: "curva"',
  'interpolarColor("red", "#00f", 0.5)': 'interpolarColor: "desde"',
  "fila([piece])": 'fila: "pieza"',
  'fila(pantalla.texto({ texto: "a" }))': 'fila: "pieza.forma"',
  "fila({}, { gap: 1 })": 'fila: no existe la opcion (no such option) "gap": separacion, margen',
  'columna({}, { alinear: "izquierda" })': 'columna: "alinear" debe ser (must be) inicio | centro',
  "columna({}, { margen: [1, 2] })": 'columna: "margen"',
  "crearHeroe({}, { speed: 1 })": 'crearHeroe: no existe la opcion (no such option) "speed"',
  "crearHeroe({}, { salto: -1 })": 'crearHeroe: "salto"',
  "crearHeroe({}).lanzar(-1)": 'lanzar: "altura"',
};

test("a bad call of the kit throws a TypeError that names the call and the argument", async () => {
  const attempts = Object.keys(BAD_CALLS).map(
    (call) => `try { kit.${call}; log("accepted"); } catch (error) { log(String(error)); }`,
  );
  const script = `() => { const piece = mundo.crear({}); ${attempts.join("\n")} }`;
  const lines = await logOf(script, withKit());
  for (const [index, [call, start]] of Object.entries(BAD_CALLS).entries()) {
    const [message] = lines[index];
    assert.ok(message.startsWith(`TypeError: ${start}`), `${call}: ${message}`);
  }
});
