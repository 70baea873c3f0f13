// Downloads and decodes the files of a game's `recursos/` before its match starts.

import pMap from "p-map";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { problem } from "../site/problem.ts";
import { fetchFile } from "../site/site.ts";
import { typefaceLoaded } from "../ui/typeface.ts";
import type { Fetched } from "../words/values.ts";
import { atlasCuts, type Cut, isAtlas } from "./sheets.ts";

export interface Picture {
  file: string;
  source: HTMLImageElement;
  width: number;
  height: number;
  vector: boolean;
}

/** All by their path in `recursos/`. */
export interface Resources {
  pictures: Map<string, Picture>;
  atlases: Map<string, { picture: string; cuts: Cut[] }>;
  fonts: Map<string, FontFace>;
  /** Null for a file that this browser cannot decode. */
  sounds: Map<string, AudioBuffer | null>;
}

const MISSING = "RECURSO_AUSENTE";
/** Browsers fail requests once a thousand or so are waiting. */
const DOWNLOADS_AT_ONCE = 16;
let fontsLoaded = 0;

/** Browsers make up a size for an SVG that has only a `viewBox`, which would cut a sheet wrongly. */
function viewBoxSize(svg: string): number[] {
  const root = /<svg\s[^>]*>/.exec(svg)?.[0] ?? "";
  if (/\swidth\s*=\s*["'][\d.]+(px)?["']/.test(root)) return [];
  const viewBox = /\sviewBox\s*=\s*["']([^"']*)/.exec(root)?.[1] ?? "";
  return viewBox
    .trim()
    .split(/[\s,]+/)
    .slice(2)
    .map(Number);
}

async function loadPicture(file: string, url: URL): Promise<Picture> {
  const vector = /\.svg$/i.test(file);
  const response = await fetchFile(url, { que: "imagen", archivo: file }, MISSING);
  const content = await response.blob();
  const source = new Image();
  source.crossOrigin = "anonymous";
  source.src = url.href;
  await source.decode().catch(() => {
    throw problem(MISSING, "imagen-danada", { archivo: file });
  });
  const [width = source.naturalWidth, height = source.naturalHeight] = vector
    ? viewBoxSize(await content.text())
    : [];
  return { file, source, width, height, vector };
}

async function loadFile(into: Resources, file: string, url: URL): Promise<void> {
  const fetched = (que: Fetched["que"]) => fetchFile(url, { que, archivo: file }, MISSING);
  if (/\.(png|jpe?g|webp|svg)$/i.test(file)) {
    into.pictures.set(file, await loadPicture(file, url));
  } else if (/\.(wav|mp3|ogg|opus|m4a|flac)$/i.test(file)) {
    const bytes = await (await fetched("sonido")).arrayBuffer();
    // An offline context decodes without waiting for the person's first gesture.
    into.sounds.set(
      file,
      await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes).catch(() => null),
    );
  } else if (/\.(woff2?|ttf|otf)$/i.test(file)) {
    const face = new FontFace(
      `greengames-${fontsLoaded++}`,
      await (await fetched("fuente")).arrayBuffer(),
    );
    await face.load().catch(() => {
      throw problem(MISSING, "fuente-danada", { archivo: file });
    });
    into.fonts.set(file, face);
  } else if (/\.json$/i.test(file)) {
    // Other JSON files, such as maps, are the script's business.
    const data: unknown = await (await fetched("archivo")).json().catch(() => null);
    if (!isAtlas(data)) return;
    const image = new URL(
      encodePath(data.meta.image.replaceAll("\\", "/")),
      `file:///${encodePath(file)}`,
    );
    into.atlases.set(file, {
      picture: decodeURIComponent(image.pathname.slice(1)),
      cuts: atlasCuts(data),
    });
  }
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

/** `addressOf` takes a name of the bundle's `recursos`. */
export async function loadResources(
  bundle: Paquete,
  addressOf: (file: string) => URL,
  onProgress: (share: number) => void,
): Promise<Resources> {
  const resources: Resources = {
    pictures: new Map(),
    atlases: new Map(),
    fonts: new Map(),
    sounds: new Map(),
  };
  let done = 0;
  const load = async (file: string) => {
    await loadFile(resources, file, addressOf(file));
    onProgress(++done / bundle.recursos.length);
  };
  await Promise.all([
    typefaceLoaded,
    pMap(bundle.recursos, load, { concurrency: DOWNLOADS_AT_ONCE }),
  ]);
  return resources;
}
