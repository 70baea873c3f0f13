import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundleGame } from "../../dist/node-harness/bundle/bundle-game.js";
import { cargarMotor } from "../../dist/runtime/host/library/engine.js";
import { DEFAULT_BUDGET_BYTES, Timeline } from "../../dist/runtime/host/library/timeline.js";
import { ROOT, seeded } from "./support.mjs";

/** A match that only counts its frames and the bytes of its live snapshots. */
class Counter {
  cuadro = 0;
  terminada = false;
  held = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get memoriaDeInstantaneas() {
    return this.held;
  }

  avanzarHasta(frame) {
    this.cuadro = frame;
  }

  restaurar(snapshot) {
    assert.ok(!snapshot.freed);
    this.cuadro = snapshot.cuadro;
  }

  instantanea() {
    this.held += this.bytes;
    const snapshot = { cuadro: this.cuadro, freed: false };
    snapshot.liberar = () => {
      snapshot.freed = true;
      this.held -= this.bytes;
    };
    return snapshot;
  }
}

test("after one pass over ten minutes of 700 KB snapshots, a seek costs at most 150 frames", () => {
  const match = new Counter(700 * 1024);
  const timeline = new Timeline(match);
  timeline.seek(36_000);
  for (let frame = 36_000; frame >= 0; frame--) {
    assert.ok(timeline.seek(frame) <= 150);
    assert.equal(match.cuadro, frame);
  }
  assert.ok(match.held <= DEFAULT_BUDGET_BYTES);
  assert.equal(timeline.bytes, match.held);
  timeline.close();
  assert.equal(match.held, 0);
});

test("a snapshot larger than the budget leaves only the first, and seeking still works", () => {
  const match = new Counter(10);
  const timeline = new Timeline(match, 5);
  timeline.seek(1000);
  assert.equal(timeline.seek(400), 400);
  assert.equal(match.held, 10);
});

test("an interrupted seek carries on from where it was", () => {
  const match = new Counter(1);
  const timeline = new Timeline(match);
  let simulated = 0;
  while (match.cuadro < 200) simulated += timeline.seek(200, () => true);
  assert.equal(simulated, 200);
});

test("a seek to any frame gives that frame's fingerprint in the straight run", async () => {
  const engine = await cargarMotor(readFileSync(`${ROOT}/build/wasm/player.wasm`));
  const game = engine.abrir((await bundleGame(`${ROOT}/games/demolicion`)).paquete);
  const straight = game.crearPartida({ semilla: 7, bot: true });
  const prints = [straight.huella];
  while (!straight.terminada && straight.cuadro < 900) {
    straight.avanzar();
    prints.push(straight.huella);
  }
  const random = seeded(7);
  for (const options of [{ semilla: 7, bot: true }, { grabacion: straight.grabacion() }]) {
    const match = game.crearPartida(options);
    const timeline = new Timeline(match, 4 * match.instantanea().bytes);
    const frames = Array.from({ length: 40 }, () => random(prints.length));
    for (const frame of [...frames, prints.length - 1, 0]) {
      timeline.seek(frame);
      assert.equal(match.huella, prints[frame], `frame ${frame}`);
    }
  }
});

test("keyframes of a platformer share most of their memory, and give it back", async () => {
  const engine = await cargarMotor(readFileSync(`${ROOT}/build/wasm/player.wasm`));
  const game = engine.abrir((await bundleGame(`${ROOT}/games/plataformas-moviles`)).paquete);
  const match = game.crearPartida({ semilla: 1 });
  const timeline = new Timeline(match);
  const [atFirst, one] = [timeline.bytes, match.instantanea()];
  one.liberar();
  assert.equal(timeline.seek(1500), 1500);
  assert.ok(timeline.bytes - atFirst < (50 * one.bytes) / 5);
  timeline.close();
  assert.ok(match.memoriaDeInstantaneas < atFirst + one.bytes);
});
