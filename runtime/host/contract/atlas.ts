// The JSON of TexturePacker and Aseprite: its "hash" and "array" forms, and the one of several
// images that TexturePacker writes for Phaser.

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
  /** A piece's `fotograma` counts through these. */
  frames: AtlasFrame[];
  tags: AtlasTag[];
  /** Its keys that would change how a frame is shown, and that nothing reads. */
  unread: string[];
}

interface WrittenFrame {
  filename?: string;
  frame: { x: number; y: number; w: number; h: number };
  rotated?: boolean;
  spriteSourceSize?: { x: number; y: number };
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

/** The file that the atlas `file` calls `image`. */
function beside(file: string, image: string): string {
  const steps = file.split("/").slice(0, -1);
  for (const step of image.split(/[/\\]/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

function framesOf({ image, frames }: Page, file: string): AtlasFrame[] {
  return Object.entries(frames).map(([key, written]) => {
    const { filename, frame, rotated, spriteSourceSize, sourceSize, duration } = written;
    return {
      name: String(filename ?? key),
      picture: beside(file, image),
      x: frame.x,
      y: frame.y,
      width: frame.w,
      height: frame.h,
      rotated: rotated === true,
      fullWidth: sourceSize?.w ?? frame.w,
      fullHeight: sourceSize?.h ?? frame.h,
      left: spriteSourceSize?.x ?? 0,
      top: spriteSourceSize?.y ?? 0,
      ms: typeof duration === "number" ? duration : USUAL_MS,
    };
  });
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

/** `data` is the JSON of `file`, a name in `recursos/`. Undefined if it is no atlas. */
export function readAtlas(data: unknown, file: string): Atlas | undefined {
  const written = (data ?? {}) as Written;
  const { frames, textures, meta } = written;
  const pages: unknown[] = Array.isArray(textures) ? textures : [{ image: meta?.image, frames }];
  if (pages.length === 0 || !pages.every(isPage)) return undefined;
  return {
    frames: pages.flatMap((page) => framesOf(page, file)),
    tags: Array.isArray(meta?.frameTags) ? meta.frameTags.filter(isTag) : [],
    unread: unreadKeys(written, pages),
  };
}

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
