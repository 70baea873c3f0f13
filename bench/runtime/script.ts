import assert from "node:assert/strict";
import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import { packagePath } from "../../node-harness/files/paths.ts";
import type { Juego } from "../../runtime/index.ts";
import { CARGAS } from "../games/cargas/scripts/cargas.ts";
import { before, now, openOn, withMatch } from "./builds.ts";
import { type Comparison, milliseconds } from "./measure.ts";

const REPEATS = 30;

const current = await openOn(now, "bench/games/cargas");
const first = await openOn(before, "bench/games/cargas");
const peer = (await getQuickJS()).newContext();
const { outputFiles } = buildSync({
  entryPoints: [packagePath("bench/games/cargas/scripts/cargas.ts")],
  bundle: true,
  write: false,
  globalName: "loads",
});
peer.unwrapResult(peer.evalCode(outputFiles[0]?.text ?? "")).dispose();

export function scriptLoads(): Comparison[] {
  return Object.entries(CARGAS).map(([carga, load]) => {
    const expected = load();
    const each = (run: () => unknown) =>
      milliseconds(() => {
        for (let i = 0; i < REPEATS; i++) assert.equal(run(), expected);
      }) / REPEATS;
    const ours = (game: Juego) => () =>
      withMatch(game, { ajustes: { carga } }, (match) =>
        each(() => {
          match.avanzar();
          return match.marcador().puntaje;
        }),
      );
    return {
      measure: `script, ${carga}`,
      unit: "milliseconds",
      contenders: {
        now: ours(current),
        before: ours(first),
        "quickjs-emscripten": () =>
          each(() =>
            peer.unwrapResult(peer.evalCode(`loads.CARGAS.${carga}()`)).consume(peer.dump),
          ),
        "Node's JIT": () => each(load),
      },
      ratios: [
        ["quickjs-emscripten", "now"],
        ["now", "Node's JIT"],
      ],
      goal: { label: `Script: ${carga}`, over: "before", under: "now", least: 1.5 },
    };
  });
}
