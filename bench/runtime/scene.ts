// From the core's state to the page's model, by each build's own code for the Worker and the page.

import { pathToFileURL } from "node:url";
import { build as bundle } from "esbuild";
import { packagePath } from "../../node-harness/files/paths.ts";
import { Scene } from "../../runtime/host/library/scene.ts";
import { buffersOf } from "../../runtime/host/library/scene-changes.ts";
import type { Partida } from "../../runtime/index.ts";
import { HostedMatch } from "../../web/match/hosted-match.ts";
import { type Build, before, now, openOn, withMatch } from "./builds.ts";
import { atBusiest, BUSY_FRAMES, horda } from "./horda.ts";
import { type Comparison, milliseconds } from "./measure.ts";

/** Returns what takes the match's scene, as it then stands, to the page. */
type Path = (match: Partida) => () => void;

/** `postMessage` copies as `structuredClone` does. */
const toPage: Path = (match) => {
  const [hosted, scene] = [new HostedMatch(match, false, false), new Scene()];
  return () => {
    const update = hosted.look(true);
    const received = structuredClone(update, { transfer: buffersOf(update.scenes) });
    for (const changes of received.scenes) scene.apply(changes);
  };
};

async function firstReleasePath(): Promise<Path> {
  const outfile = packagePath("build/bench/first-page.mjs");
  const contents = 'export * from "./session.ts"; export * from "./scenes.ts";';
  const stdin = { contents, resolveDir: `${before.folder}/web/match` };
  await bundle({ stdin, outfile, bundle: true, format: "esm" });
  const first = await import(pathToFileURL(outfile).href);
  return (match) => {
    const [hosted, scenes] = [new first.Session(match, false, false), new first.Scenes()];
    return () => {
      for (const packed of structuredClone(hosted.look()).scenes) scenes.push(packed);
    };
  };
}

/** A match has one reader for its whole life, as in a page. */
function once(path: Path): Path {
  const readers = new WeakMap<Partida, () => void>();
  return (match) => {
    const read = readers.get(match) ?? path(match);
    readers.set(match, read);
    return read;
  };
}

const toLibrary: Path = (match) => () => match.escena();

/** Microseconds a frame: of reading, and of playing and reading. */
function timeFrames(match: Partida, path: Path, frames: number) {
  const read = path(match);
  read();
  let reading = 0;
  const all = milliseconds(() => {
    for (let frame = 0; frame < frames; frame++) {
      match.avanzar();
      reading += milliseconds(read);
    }
  });
  return { reading: (1000 * reading) / frames, all: (1000 * all) / frames };
}

export async function sceneRows(): Promise<Comparison[]> {
  const [pathBefore, pathNow] = [once(await firstReleasePath()), once(toPage)];
  const faster = { over: "before", under: "now" };
  const ofHorda = (build: Build, path: Path) => () =>
    atBusiest(build, (match) => timeFrames(match, path, BUSY_FRAMES).reading);
  const ofSprites = async (build: Build, path: Path) => {
    const game = await openOn(build, "bench/games/sprites");
    return () => withMatch(game, {}, (match) => timeFrames(match, path, 100).all);
  };
  const sprites: Comparison = {
    measure: "a frame of 2,000 sprites that move and fade, and its scene taken to the page",
    unit: "microseconds",
    contenders: { before: await ofSprites(before, pathBefore), now: await ofSprites(now, pathNow) },
    goal: { label: "2,000 changing sprites, with the scene", ...faster, least: 4 },
  };
  if (!horda) return [sprites];
  return [
    {
      measure: "horda's scene at its busiest, from the core to the page's model",
      unit: "microseconds",
      contenders: { before: ofHorda(before, pathBefore), now: ofHorda(now, pathNow) },
      goal: { label: "Reading horda's scene, through to the page", ...faster, least: 10 },
    },
    {
      measure: "the same scene as the library's `escena()`",
      unit: "microseconds",
      contenders: { before: ofHorda(before, toLibrary), now: ofHorda(now, toLibrary) },
      ratios: [["before", "now"]],
    },
    sprites,
  ];
}
