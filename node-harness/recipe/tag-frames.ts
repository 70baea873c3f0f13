// Which frames of an atlas a tag means. Aseprite writes `from` and `to` as places in the timeline of
// the tag's own sprite, while the atlas may skip empty frames, hold several sprites, or repeat them by
// layer or by tag. Only the frames' names tell: "{title} ({layer}) #{tag} {frame}.{extension}".

import type { Atlas, AtlasTag } from "../../runtime/host/contract/atlas.ts";
import type { Doubt } from "../../runtime/host/words/es/code.ts";

export interface TagFrames {
  /** Indices of the atlas. None, if it does not have them. */
  frames: number[];
  /** Why they may not be the ones that were meant. */
  doubt?: Doubt;
}

/** Frames that follow one another, with one name but for a rising number. */
interface Run {
  stem: string;
  /** Whether they are named as Aseprite does by default, which counts from 0. */
  isUsual: boolean;
  frames: { index: number; number: number }[];
}

const USUAL_NAME = /^(.*?)(?: (\d+))?\.(?:ase|aseprite)$/is;
const NUMBERED_NAME = /^(.*\D|)(\d+)\D*$/s;

const lastOf = (run: Run) => run.frames.at(-1)?.number ?? -1;
const firstOf = (run: Run) => run.frames[0]?.number ?? 0;
const indicesOf = (frames: Run["frames"]) => frames.map(({ index }) => index);
const titleOf = ({ stem }: Run) => stem.replace(/ \(.*\)$/s, "");
const wordsOf = (text: string) => ` ${text.match(/[\p{L}\p{N}]+/gu)?.join(" ")} `;
const mentions = (text: string, name: string) => wordsOf(text).includes(wordsOf(name));

function runsOf({ frames }: Atlas): Run[] {
  const runs: Run[] = [];
  const numbers = new Set<number>();
  for (const [index, { name }] of frames.entries()) {
    const usual = USUAL_NAME.exec(name);
    const [, stem = name, digits = "0"] = usual ?? NUMBERED_NAME.exec(name) ?? [];
    const frame = { index, number: Number(digits) };
    const run = runs.at(-1);
    // A tool that sorts keys puts "h 10.aseprite" before "h 2.aseprite".
    if (run?.stem === stem && (usual ? !numbers.has(frame.number) : frame.number > lastOf(run))) {
      run.frames.push(frame);
    } else {
      runs.push({ stem, isUsual: usual !== null, frames: [frame] });
      numbers.clear();
    }
    numbers.add(frame.number);
  }
  for (const run of runs) run.frames.sort((a, b) => a.number - b.number);
  return runs;
}

/** The frames in the file's order, if it has all that the tag counts. */
export function byPosition({ frames }: Atlas, { from, to }: AtlasTag): TagFrames {
  const length = from < 0 || to >= frames.length ? 0 : to - from + 1;
  return { frames: Array.from({ length }, (_, step) => from + step) };
}

/** The frames of `run` that are numbered within the tag, where `base` is the timeline's first. */
function byNumber(run: Run, { from, to }: AtlasTag, base = 0): TagFrames {
  const within = run.frames.filter(({ number }) => number - base >= from && number - base <= to);
  return { frames: indicesOf(within), doubt: to > lastOf(run) - base ? "final" : undefined };
}

/** One sprite, whose frames may be counted from 1, or by some scheme that says nothing. */
function inOneTimeline(atlas: Atlas, run: Run): TagFrames[] {
  const { tags } = atlas;
  const end = tags.reduce((most, { to }) => Math.max(most, to), 0);
  const startsLater = firstOf(run) > 0 && end < lastOf(run);
  const { length } = run.frames;
  const countsPlaces =
    end > lastOf(run) || end === length - 1 || (firstOf(run) > 1 && end < length);
  if (!run.isUsual && countsPlaces) return tags.map((tag) => byPosition(atlas, tag));
  const base = startsLater && (!run.isUsual || end === lastOf(run) - 1) ? 1 : 0;
  const doubt = base === 1 && run.isUsual ? "inicio" : undefined;
  return tags.map((tag) => ({ ...byNumber(run, tag, base), ...(doubt && { doubt }) }));
}

/** Whether a tag must be of a later sprite than the one that is listed before it. */
type Parts = (before: AtlasTag, tag: AtlasTag) => boolean;

/** Aseprite lists each sprite's tags in turn, by their start and then the longest first. */
const surelyParts: Parts = (before, tag) =>
  tag.from < before.from || (tag.from === before.from && tag.to >= before.to);
/** Two tags that start together may be one within the other, but are more often of two sprites. */
const likelyParts: Parts = (before, tag) => tag.from <= before.from;

interface Sprite {
  /** Of its title. */
  words: string;
  layers: Run[];
  /** The number of its timeline's first frame, and the place of its last. */
  base: number;
  end: number;
}

function spritesOf(runs: Run[]): Sprite[] {
  const byTitle = new Map<string, Run[]>();
  for (const run of runs) {
    if (!byTitle.get(titleOf(run))?.push(run)) byTitle.set(titleOf(run), [run]);
  }
  return [...byTitle].map(([title, layers]) => {
    const base = Number(layers.every((run) => !run.isUsual && firstOf(run) > 0));
    const last = layers.reduce((most, run) => Math.max(most, lastOf(run)), 0);
    return { words: wordsOf(title), layers, base, end: last - base };
  });
}

/** For each tag in turn, the first sprite that is long enough. A tag may also name its own. */
function earliest(tags: AtlasTag[], sprites: Sprite[], parts: Parts): (Sprite | undefined)[] {
  let least = 0;
  return tags.map((tag, place) => {
    const before = tags[place - 1];
    const skips = sprites.length > 1 && before !== undefined && parts(before, tag);
    const fitting = sprites.slice(least + Number(skips)).filter(({ end }) => tag.to <= end);
    const name = wordsOf(tag.name);
    const found = fitting.find(({ words }) => name.includes(words)) ?? fitting[0];
    if (found) least = sprites.indexOf(found);
    return found;
  });
}

const latest = (tags: AtlasTag[], sprites: Sprite[], parts: Parts) =>
  earliest(tags.toReversed(), sprites.toReversed(), (a, b) => parts(b, a)).reverse();

/** Several sprites, each with a run for each of its layers. */
function inSprites(atlas: Atlas, sprites: Sprite[]): TagFrames[] {
  const { tags } = atlas;
  const parts = earliest(tags, sprites, likelyParts).includes(undefined)
    ? surelyParts
    : likelyParts;
  const [first, last] = [earliest(tags, sprites, parts), latest(tags, sprites, parts)];
  const ifNested = earliest(tags, sprites, surelyParts);
  const taggedToTheEnd = new Set(first.filter((sprite, place) => sprite?.end === tags[place]?.to));
  return tags.map((tag, place) => {
    const sprite = first[place];
    if (!sprite) return { ...byPosition(atlas, tag), doubt: "sprite" };
    const [frames = [], another] = sprite.layers
      .map((run) => byNumber(run, tag, sprite.base).frames)
      .filter(({ length }) => length > 0);
    const isSure =
      sprite === last[place] && (sprite === ifNested[place] || taggedToTheEnd.has(sprite));
    return { frames, doubt: another ? "capas" : isSure ? undefined : "sprite" };
  });
}

/** An export that is split by tags has a run for each, and none for a tag that was left out. */
function inSplitTags({ tags }: Atlas, runs: Run[]): TagFrames[] {
  return tags.map(({ name }) => {
    const [run, another] = runs.filter(({ stem }) => stem.endsWith(` #${name}`));
    return { frames: indicesOf(run?.frames ?? []), doubt: another && "capas" };
  });
}

/** The run that a chosen format names after the tag, such as "{title}_{tag}_{tagframe}". */
function namesake(runs: Run[], { name, from, to }: AtlasTag): TagFrames | undefined {
  const [run] = runs
    .filter((one) => lastOf(one) - firstOf(one) === to - from && mentions(one.stem, name))
    .sort((a, b) => a.stem.length - b.stem.length);
  return run && { frames: indicesOf(run.frames) };
}

function byNames(atlas: Atlas, runs: Run[]): TagFrames[] {
  const { tags } = atlas;
  if (runs.length === 1) return inOneTimeline(atlas, runs[0] as Run);
  const restarts = tags.slice(1).some((tag, place) => surelyParts(tags[place] as AtlasTag, tag));
  const areSprites =
    runs.every(({ isUsual }) => isUsual) ||
    (restarts && runs.some(({ frames }) => frames.length > 1));
  return areSprites ? inSprites(atlas, spritesOf(runs)) : tags.map((tag) => byPosition(atlas, tag));
}

/** One entry for each of the atlas's tags. */
export function framesOfTags(atlas: Atlas): TagFrames[] {
  const { tags } = atlas;
  const runs = runsOf(atlas);
  if (runs.some(({ stem }) => tags.some(({ name }) => stem.endsWith(` #${name}`)))) {
    return inSplitTags(atlas, runs);
  }
  const chosen = runs.filter(({ isUsual }) => !isUsual);
  return byNames(atlas, runs).map(
    (found, place) => namesake(chosen, tags[place] as AtlasTag) ?? found,
  );
}
