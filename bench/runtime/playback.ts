import assert from "node:assert/strict";
import { Timeline } from "../../runtime/host/library/timeline.ts";
import type { Veredicto } from "../../runtime/index.ts";
import { native, now, openOn, withMatch } from "./builds.ts";
import { type Comparison, milliseconds, type Row, summarise } from "./measure.ts";
import { boxes } from "./physics.ts";

/** The bot plays, and starts again whenever the match ends. */
export async function snapshotMemory(): Promise<Comparison> {
  const game = await openOn(now, "games/plataformas-moviles");
  const mebibytes = () =>
    withMatch(game, { bot: true }, (match) => {
      const first = match.instantanea();
      const all = [first];
      while (all.length < 1000) {
        if (match.terminada) match.restaurar(first);
        match.avanzarHasta(match.cuadro + 30);
        all.push(match.instantanea());
      }
      const bytes = match.memoriaDeInstantaneas;
      for (const snapshot of all) snapshot.liberar();
      return bytes / 2 ** 20;
    });
  return {
    measure: "1,000 snapshots of plataformas-moviles, 30 frames apart",
    unit: "MiB",
    once: true,
    contenders: { now: mebibytes },
  };
}

export async function verification(): Promise<Comparison> {
  const game = await openOn(now, "games/pinball");
  const grabacion = withMatch(game, { bot: true }, (match) => {
    match.avanzarHasta(3600);
    return match.grabacion();
  });
  return {
    measure: `verifying a recording, ${game.paquete.nombre}`,
    unit: "milliseconds",
    contenders: {
      wasm: () => milliseconds(() => assert.ok(game.verificar(grabacion).valida)),
      native: async () => {
        const start = performance.now();
        const verdict = await native.ask<Veredicto>(
          { tipo: "repetir", grabacion },
          { paquete: game.paquete },
        );
        assert.ok(verdict.valida);
        return performance.now() - start;
      },
    },
    ratios: [["wasm", "native"]],
  };
}

export async function shortMatch(): Promise<Comparison> {
  const game = await openOn(now, "games/patio-de-monedas");
  const repeats = 100;
  const playAll = () => {
    for (let i = 0; i < repeats; i++) {
      withMatch(game, { bot: true, dificultad: "facil" }, (match) => match.avanzarHasta(Infinity));
    }
  };
  return {
    measure: "a whole match of patio-de-monedas on facil, with its bot",
    unit: "milliseconds",
    contenders: { node: () => milliseconds(playAll) / repeats },
  };
}

/** After one pass over ten minutes, seeks to frames spread over the match in no order. */
export function seeks(): Row[] {
  const length = 36_000;
  return withMatch(boxes, {}, (match) => {
    const timeline = new Timeline(match);
    const frameMs = milliseconds(() => timeline.seek(length)) / length;
    const costs = Array.from(
      { length: 200 },
      (_, i) => milliseconds(() => timeline.seek((i * 22_247) % length)) / frameMs,
    );
    const mebibytes = timeline.bytes / 2 ** 20;
    timeline.close();
    return [
      {
        measure: "seek in ten minutes of 200 bodies",
        unit: "frames' worth of time",
        samples: { node: summarise(costs) },
        ratios: [],
      },
      {
        measure: "its keyframes",
        unit: "MiB",
        samples: { node: summarise([mebibytes]) },
        ratios: [],
      },
    ];
  });
}
