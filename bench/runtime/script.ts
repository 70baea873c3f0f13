import assert from "node:assert/strict";
import { buildSync } from "esbuild";
import { getQuickJS } from "quickjs-emscripten";
import { packagePath } from "../../node-harness/files/paths.ts";
import { CARGAS } from "../games/cargas/scripts/cargas.ts";
import { onEachEngine, openOn, withMatch } from "./builds.ts";
import { type Comparison, milliseconds } from "./measure.ts";

const REPEATS = 30;

const peer = (await getQuickJS()).newContext();
const { outputFiles } = buildSync({
  entryPoints: [packagePath("bench/games/cargas/scripts/cargas.ts")],
  bundle: true,
  write: false,
  globalName: "loads",
});
peer.unwrapResult(peer.evalCode(outputFiles[0]?.text ?? "")).dispose();

async function compareOn(carga: string, load: () => number): Promise<Comparison> {
  const expected = load();
  const each = (run: () => unknown) =>
    milliseconds(() => {
      for (let i = 0; i < REPEATS; i++) assert.equal(run(), expected);
    }) / REPEATS;
  const { contenders, ratios } = await onEachEngine(async (engine) => {
    const game = await openOn(engine, "bench/games/cargas");
    return () =>
      withMatch(game, { ajustes: { carga } }, (match) =>
        each(() => {
          match.avanzar();
          return match.marcador().puntaje;
        }),
      );
  });
  return {
    measure: `script, ${carga}`,
    unit: "milliseconds",
    contenders: {
      ...contenders,
      "quickjs-emscripten": () =>
        each(() => peer.unwrapResult(peer.evalCode(`loads.CARGAS.${carga}()`)).consume(peer.dump)),
      "Node's JIT": () => each(load),
    },
    ratios: [...ratios, ["now", "Node's JIT"]],
  };
}

export async function scriptLoads(): Promise<Comparison[]> {
  const rows: Comparison[] = [];
  for (const [carga, load] of Object.entries(CARGAS)) rows.push(await compareOn(carga, load));
  return rows;
}
