import assert from "node:assert/strict";
import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import { packagePath } from "../../node-harness/files/paths.ts";
import { CARGAS } from "../games/cargas/scripts/cargas.ts";
import { type Comparison, milliseconds } from "./measure.ts";
import { openGame, withMatch } from "./ours.ts";

const REPEATS = 30;

const game = await openGame("bench/games/cargas");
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
    return {
      measure: `script, ${carga}`,
      unit: "milliseconds",
      contenders: {
        node: () =>
          withMatch(game, { ajustes: { carga } }, (match) =>
            each(() => {
              match.avanzar();
              return match.marcador().puntaje;
            }),
          ),
        "quickjs-emscripten": () =>
          each(() =>
            peer.unwrapResult(peer.evalCode(`loads.CARGAS.${carga}()`)).consume(peer.dump),
          ),
        "Node's JIT": () => each(load),
      },
      ratios: [
        ["quickjs-emscripten", "node"],
        ["node", "Node's JIT"],
      ],
    };
  });
}
