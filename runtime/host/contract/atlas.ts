// The JSON of TexturePacker and Aseprite: its "hash" and "array" forms, and the one of several
// images that TexturePacker writes for Phaser.

import { findNodeAtLocation, getNodeValue, parseTree } from "jsonc-parser";

/** One frame. Lengths are in its image's pixels. */
export interface AtlasFrame {
  name: string;
  /** A file of `recursos/`. */
  picture: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Stored a quarter turn clockwise. `width` and `height` are those of the upright frame. */
  rotated: boolean;
  /** The frame's size before trimming, and where the stored part goes in it. */
  fullWidth: number;
  fullHeight: number;
  left: number;
  top: number;
  ms: number;
}

/** One of Aseprite's tags. */
export interface AtlasTag {
  name: string;
  from: number;
  to: number;
  direction?: string;
  /** How many times it is played, as text. Without it, for ever. */
  repeat?: string | number;
}

export interface Atlas {
  /** A piece's `fotograma` counts through these, which are in the file's order. */
  frames: AtlasFrame[];
  tags: AtlasTag[];
  /** Its keys that would change how a frame is shown, and that nothing reads. */
  unread: string[];
}

export interface AtlasFile {
  /** Its name in `recursos/`, and those of all the files there. */
  file: string;
  files: readonly string[];
  text: string;
  /** The text, parsed. */
  data: unknown;
}

interface WrittenFrame {
  filename?: string;
  frame: { x: number; y: number; w: number; h: number };
  rotated?: boolean;
  trimmed?: boolean;
  spriteSourceSize?: { x: number; y: number; w?: number; h?: number };
  sourceSize?: { w: number; h: number };
  duration?: number;
  pivot?: { x: number; y: number };
  anchor?: { x: number; y: number };
  scale9Borders?: unknown;
  borders?: unknown;
}

interface Page {
  image: string;
  frames: Record<string, WrittenFrame> | WrittenFrame[];
}

interface Written {
  frames?: unknown;
  textures?: unknown;
  meta?: { image?: unknown; frameTags?: unknown; slices?: unknown[] };
  animations?: unknown;
}

/** Aseprite's own default. */
const USUAL_MS = 100;

function isPage(page: unknown): page is Page {
  const { image, frames } = (page ?? {}) as Partial<Page>;
  return typeof image === "string" && Object.values(frames ?? [null]).every((one) => one?.frame);
}

const isTag = (tag: Partial<AtlasTag> | null): tag is AtlasTag =>
  typeof tag?.name === "string" && Number.isInteger(tag.from) && Number.isInteger(tag.to);

/** `data` is the JSON of a file. */
function pagesOf(data: unknown): Page[] | undefined {
  const { frames, textures, meta } = (data ?? {}) as Written;
  const pages: unknown[] = Array.isArray(textures) ? textures : [{ image: meta?.image, frames }];
  return pages.length > 0 && pages.every(isPage) ? pages : undefined;
}

export const isAtlas = (data: unknown): boolean => pagesOf(data) !== undefined;

function joined(file: string, path: string[]): string {
  const steps = file.split("/").slice(0, -1);
  for (const step of path) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/**
 * The file that the atlas `file` calls `image`. An exporter may write the path that it was given,
 * from another folder or another machine, so this takes the longest end of it that exists.
 */
function pictureOf({ file, files }: AtlasFile, image: string): string {
  const path = image.split(/[/\\]/);
  for (const start of path.keys()) {
    const name = joined(file, path.slice(start)).normalize();
    const found = files.find((other) => other.normalize() === name);
    if (found) return found;
  }
  return joined(file, path);
}

/** An object would put keys such as "10" before "00", and keep one of those that repeat. */
function namedFrames(frames: Page["frames"], text: string, path: (string | number)[]) {
  const root = Array.isArray(frames) ? undefined : parseTree(text);
  const written = (root && findNodeAtLocation(root, path))?.children?.map(
    ({ children = [] }) => children.map(getNodeValue) as [string, WrittenFrame | null],
  );
  return (written ?? Object.entries(frames)).flatMap(([key, one]) =>
    one?.frame ? [{ ...one, name: String(one.filename ?? key) }] : [],
  );
}

/** Aseprite's "Inner Padding" is within `frame`, on every side, and is no part of the art. */
function paddingOf({ frame, spriteSourceSize }: WrittenFrame): number {
  const { w = frame.w, h = frame.h } = spriteSourceSize ?? {};
  const padding = (frame.w - w) / 2;
  return Number.isInteger(padding) && padding > 0 && frame.h - h === frame.w - w ? padding : 0;
}

function frameOf(written: WrittenFrame & { name: string }, picture: string): AtlasFrame {
  const { name, frame, rotated, spriteSourceSize, sourceSize, duration, trimmed } = written;
  const padding = paddingOf(written);
  const [width, height] = [frame.w - 2 * padding, frame.h - 2 * padding];
  // "Split Grid" writes where a cell was in its sprite, though nothing of the cell is cut off.
  const isWhole = trimmed !== undefined && width === sourceSize?.w && height === sourceSize.h;
  const corner = isWhole ? undefined : spriteSourceSize;
  return {
    name,
    picture,
    x: frame.x + padding,
    y: frame.y + padding,
    width,
    height,
    rotated: rotated === true,
    fullWidth: sourceSize?.w ?? width,
    fullHeight: sourceSize?.h ?? height,
    left: corner?.x ?? 0,
    top: corner?.y ?? 0,
    ms: typeof duration === "number" ? duration : USUAL_MS,
  };
}

function unreadKeys({ meta, animations }: Written, pages: Page[]): string[] {
  const frames = pages.flatMap((page) => Object.values(page.frames));
  const isOffCentre = (point?: { x: number; y: number }) =>
    point && (point.x !== 0.5 || point.y !== 0.5);
  const found = {
    pivot: frames.some(({ pivot }) => isOffCentre(pivot)),
    anchor: frames.some(({ anchor }) => isOffCentre(anchor)),
    scale9Borders: frames.some(({ scale9Borders }) => scale9Borders),
    borders: frames.some(({ borders }) => borders),
    slices: meta?.slices?.length,
    animations,
  };
  return Object.entries(found).flatMap(([key, isThere]) => (isThere ? [key] : []));
}

/** Undefined if it is no atlas. */
export function readAtlas(source: AtlasFile): Atlas | undefined {
  const pages = pagesOf(source.data);
  if (!pages) return undefined;
  const written = source.data as Written;
  const frames = pages.flatMap(({ image, frames }, page) => {
    const path = Array.isArray(written.textures) ? ["textures", page, "frames"] : ["frames"];
    const picture = pictureOf(source, image);
    return namedFrames(frames, source.text, path).map((one) => frameOf(one, picture));
  });
  const tags = written.meta?.frameTags;
  return {
    frames,
    tags: Array.isArray(tags) ? tags.filter(isTag) : [],
    unread: unreadKeys(written, pages),
  };
}

/** For bundles before `faithful_art`, which count frames in the order of an object's keys. */
export const inKeyOrder = (source: AtlasFile): AtlasFile =>
  isAtlas(source.data) ? { ...source, text: JSON.stringify(source.data) } : source;

/** What `"atlas.json#name"` shows. With no name, or with a tag's, `index` chooses the frame. */
export function atlasFrame(
  { frames, tags }: Atlas,
  name: string | undefined,
  index: number,
): AtlasFrame | undefined {
  if (name === undefined) return frames[index];
  const named = frames.find((frame) => frame.name === name);
  return named ?? (tags.some((tag) => tag.name === name) ? frames[index] : undefined);
}
