import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { packagePath } from "../../node-harness/files/paths.ts";
import type { PlayAnswer } from "../../runtime/host/contract/protocol.ts";
import { type Comparison, milliseconds } from "./measure.ts";
import { native, openGame, withMatch } from "./ours.ts";
import { type Peer, planckScene, rapierScene } from "./peers.ts";

export const boxes = await openGame("bench/games/cajas");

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
  let firstBodyX: string | undefined;
  return {
    measure: `frame, ${cuerpos} bodies`,
    unit: "microseconds",
    contenders: {
      node: () =>
        withMatch(boxes, { ajustes: { cuerpos } }, (match) =>
          perFrame(
            milliseconds(() => {
              for (let frame = 0; frame < count; frame++) match.avanzar();
            }),
          ),
        ),
      native: async () => {
        const request = {
          tipo: "correr",
          ajustes: { cuerpos },
          hasta: count,
          medir: true,
          campos: true,
        };
        const answer = await native.ask<PlayAnswer>(request, { paquete: boxes.paquete });
        firstBodyX = answer.campos?.find(([name]) => name === "pieza 5 x")?.[1];
        return perFrame(answer.medidas.ms);
      },
      "bare Box2D": () => {
        const program = packagePath("build/native/bench-box2d");
        const [ms, x] = execFileSync(program, [`${cuerpos}`, `${count}`], { encoding: "utf8" })
          .trim()
          .split(" ");
        assert.equal(x, firstBodyX, "bare Box2D did not play the same match");
        return perFrame(Number(ms));
      },
      Rapier: peer(rapierScene),
      ...(cuerpos <= 200 && { planck: peer(planckScene) }),
    },
    ratios: [
      ["Rapier", "node"],
      ["Rapier", "native"],
      ["native", "bare Box2D"],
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
      node: () =>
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
    ratios: [["Rapier", "node"]],
  };
}
