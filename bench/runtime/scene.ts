// Pieces that change in every frame, and the way from the core's state to the page's model of it.

import { Scene } from "../../runtime/host/library/scene.ts";
import { buffersOf } from "../../runtime/host/library/scene-changes.ts";
import type { Partida } from "../../runtime/index.ts";
import { HostedMatch } from "../../web/match/hosted-match.ts";
import { now, onEachEngine, openOn, withMatch } from "./builds.ts";
import { atBusiest, BUSY_FRAMES } from "./games.ts";
import { type Comparison, milliseconds } from "./measure.ts";

const SPRITE_FRAMES = 300;

/** `postMessage` copies as `structuredClone` does. */
function toPage(match: Partida): () => void {
  const [hosted, scene] = [new HostedMatch(match, false, false), new Scene()];
  return () => {
    const update = hosted.look(true);
    const received = structuredClone(update, { transfer: buffersOf(update.scenes) });
    for (const changes of received.scenes) scene.apply(changes);
  };
}

function microsecondsToRead(match: Partida, read: () => void): number {
  read();
  let ms = 0;
  for (let frame = 0; frame < BUSY_FRAMES; frame++) {
    match.avanzar();
    ms += milliseconds(read);
  }
  return (1000 * ms) / BUSY_FRAMES;
}

export async function sceneRows(): Promise<Comparison[]> {
  const rewound = await atBusiest(now, "horda");
  const match = rewound();
  const page = toPage(match);
  return [
    {
      measure: "reading horda's scene at its busiest",
      unit: "microseconds",
      contenders: {
        "into the page's model": () => microsecondsToRead(rewound(), page),
        "as the library's `escena()`": () => microsecondsToRead(rewound(), () => match.escena()),
      },
    },
    {
      measure: "a frame of 2,000 sprites that move and fade",
      unit: "microseconds",
      ...(await onEachEngine(async (engine) => {
        const game = await openOn(engine, "bench/games/sprites");
        const play = (sprites: Partida) => milliseconds(() => sprites.avanzarHasta(SPRITE_FRAMES));
        return () => (1000 * withMatch(game, {}, play)) / SPRITE_FRAMES;
      })),
    },
  ];
}
