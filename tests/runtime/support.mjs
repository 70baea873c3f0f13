import "../spanish.mjs";
import { readFileSync } from "node:fs";
import { NEWEST_BUNDLE_FORMAT, NEWEST_EDITION } from "../../dist/runtime/host/contract/editions.js";
import { cargarMotor } from "../../dist/runtime/index.js";

export const root = new URL("../../", import.meta.url);

export const loadEngine = () => cargarMotor(readFileSync(new URL("build/wasm/player.wasm", root)));

/** A bundle of plain JavaScript, with the action `saltar` and the axis `x`. */
export function bundleOf(script, bot, manifest = {}) {
  return {
    formato: NEWEST_BUNDLE_FORMAT,
    tipo: "paquete",
    nombre: "prueba",
    identidad: "ab",
    manifiesto: {
      formato: 1,
      reglas: NEWEST_EDITION,
      titulo: "Prueba",
      resolucion: { ancho: 960, alto: 540 },
      ajustes: {},
      dificultades: { facil: {}, normal: {}, dificil: {} },
      controles: { saltar: {}, x: { eje: {} } },
      jugadores: 2,
      limiteSegundos: 10,
      reloj: "partida",
      ...manifest,
    },
    juego: { codigo: script },
    bot: bot && { codigo: bot },
    recursos: [],
  };
}
