import assert from "node:assert/strict";
import type { PlayAnswer } from "../../runtime/host/contract/protocol.ts";
import type { Juego } from "../../runtime/index.ts";
import { box2d3Scene } from "./box2d3.ts";
import { native, now, openOn, withMatch } from "./builds.ts";
import { type Comparison, milliseconds } from "./measure.ts";
import { type Peer, planckScene, rapierScene } from "./peers.ts";

export const boxes = await openOn(now, "bench/games/cajas");

/** Every side plays the same frames from the start: the fall, then the churning pile. */
export function frames(cuerpos: number, count: number): Comparison {
  const perFrame = (ms: number) => (ms * 1000) / count;
  const peer = (make: (bodies: number) => Peer) => () => {
    const scene = make(cuerpos);
    let sum = 0;
    const ms = milliseconds(() => {
      for (let frame = 1; frame <= count; frame++) sum += scene.step(frame);
    });
    scene.close();
    assert.ok(Number.isFinite(sum));
    return perFrame(ms);
  };
  const ours = (game: Juego) => () =>
    withMatch(game, { ajustes: { cuerpos } }, (match) =>
      perFrame(
        milliseconds(() => {
          for (let frame = 0; frame < count; frame++) match.avanzar();
        }),
      ),
    );
  return {
    measure: `frame, ${cuerpos} bodies`,
    unit: "microseconds",
    contenders: {
      now: ours(boxes),
      "now, native": async () => {
        const request = { tipo: "correr", ajustes: { cuerpos }, hasta: count, medir: true };
        const answer = await native.ask<PlayAnswer>(request, { paquete: boxes.paquete });
        return perFrame(answer.medidas.ms);
      },
      Rapier: peer(rapierScene),
      "Box2D 3": peer((bodies) => box2d3Scene(bodies, true)),
      "Box2D 3, reading nothing": peer((bodies) => box2d3Scene(bodies, false)),
      ...(cuerpos <= 200 && { planck: peer(planckScene) }),
    },
    ratios: [
      ["Rapier", "now"],
      ["now", "Box2D 3, reading nothing"],
    ],
  };
}

export function snapshots(): Comparison {
  const settle = 300;
  const repeats = 200;
  const each = (work: () => void) =>
    (milliseconds(() => {
      for (let i = 0; i < repeats; i++) work();
    }) *
      1000) /
    repeats;
  return {
    measure: "snapshot and restore, 200 bodies",
    unit: "microseconds",
    contenders: {
      now: () =>
        withMatch(boxes, {}, (match) => {
          match.avanzarHasta(settle);
          return each(() => {
            const snapshot = match.instantanea();
            match.restaurar(snapshot);
            snapshot.liberar();
          });
        }),
      Rapier: () => {
        const scene = rapierScene(200);
        for (let frame = 1; frame <= settle; frame++) scene.step(frame);
        const time = each(scene.saveAndRestore);
        scene.close();
        return time;
      },
    },
    ratios: [["Rapier", "now"]],
  };
}
