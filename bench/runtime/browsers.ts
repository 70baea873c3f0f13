// The compiler in the Workers of each browser, and in Node's.

import { Engine, type EngineName } from "../../node-harness/engines/engine.ts";
import type { CompilerTotals } from "../../runtime/host/contract/protocol.ts";
import type { CompilerMode } from "../../runtime/host/library/compiler.ts";
import { bundleOf } from "./builds.ts";
import { busiestOf } from "./games.ts";
import { type Row, summarise } from "./measure.ts";

const FRAMES = 4000;

/** From a cold start, so that it has all the pauses that a player would meet. */
async function playTorres(name: EngineName, mode: CompilerMode) {
  process.env.GREENGAMES_COMPILADOR = mode;
  const engine = new Engine(name);
  const game = { paquete: await bundleOf("bench/games/torres") };
  const { grabacion } = await busiestOf("torres");
  try {
    await engine.ask({ tipo: "compilador" }, game);
    const start = performance.now();
    await engine.ask({ tipo: "correr", grabacion, hasta: FRAMES }, game);
    const ms = performance.now() - start;
    return { ms, ...(await engine.ask<CompilerTotals>({ tipo: "compilador" }, game)) };
  } finally {
    await engine.close();
  }
}

export async function browserRows(): Promise<Row[]> {
  const row = (measure: string, unit: string): Row => ({ measure, unit, samples: {}, ratios: [] });
  const time = row(`the first ${FRAMES.toLocaleString("en")} frames of torres`, "milliseconds");
  const pause = row("the longest pause to compile in them", "milliseconds");
  const memory = row("what the compiler then holds, with an estimate of the machine code", "MiB");
  for (const name of ["node", "chromium", "firefox"] as const) {
    const [compiled, interpreted] = [
      await playTorres(name, "auto"),
      await playTorres(name, "nunca"),
    ];
    time.samples[name] = summarise([compiled.ms]);
    time.ratios.push({
      over: `${name}'s interpreter`,
      under: name,
      ratio: interpreted.ms / compiled.ms,
    });
    pause.samples[name] = summarise([compiled.pausaMaxima]);
    memory.samples[name] = summarise([compiled.bytes / 2 ** 20]);
  }
  return [time, pause, memory];
}
