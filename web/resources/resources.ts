// Downloads and decodes the files of a game's `recursos/` before its match starts.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import pMap from "p-map";
import {
  type Atlas,
  type AtlasFile,
  inKeyOrder,
  readAtlas,
} from "../../runtime/host/contract/atlas.ts";
import { hasSwitch } from "../../runtime/host/contract/editions.ts";
import type { TablaDeLosetas } from "../../runtime/host/contract/tiles.ts";
import type { MedidasDeFuente, Paquete } from "../../runtime/host/contract/types.ts";
import type { Fetched } from "../../runtime/host/words/es/pages.ts";
import { problem } from "../site/problem.ts";
import { fetchFile } from "../site/site.ts";
import { typefaceLoaded } from "../ui/typeface.ts";
import { Sounds } from "./sounds.ts";

export interface Picture {
  file: string;
  source: HTMLImageElement | HTMLCanvasElement;
  width: number;
  height: number;
  vector: boolean;
}

/** All by their path in `recursos/`. */
export interface Resources {
  pictures: Map<string, Picture>;
  atlases: Map<string, Atlas>;
  /** The bundle's, by the name that pieces give as `imagen`. */
  tiles: Map<string, TablaDeLosetas>;
  fonts: Map<string, FontFace>;
  sounds: Sounds;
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

/** A font whose bold is measured apart has a weight axis. Any other is emboldened by the browser. */
function weightsOf(measures: MedidasDeFuente | undefined): string {
  return String(measures?.normal) === String(measures?.negrita) ? "normal" : "100 900";
}

function atlasIn(content: ArrayBuffer, file: string, bundle: Paquete): Atlas | undefined {
  const text = legacyHookDecode(new Uint8Array(content));
  let source: AtlasFile;
  try {
    source = { file, files: bundle.recursos, text, data: JSON.parse(text) };
  } catch {
    return undefined;
  }
  return readAtlas(hasSwitch(bundle.manifiesto, "faithful_art") ? source : inKeyOrder(source));
}

async function loadFile(into: Resources, bundle: Paquete, file: string, url: URL): Promise<void> {
  const fetched = (que: Fetched["que"]) => fetchFile(url, { que, archivo: file }, MISSING);
  if (/\.(png|jpe?g|webp|gif|bmp|svg)$/i.test(file)) {
    into.pictures.set(file, await loadPicture(file, url));
  } else if (/\.(wav|mp3|ogg|opus|m4a|flac)$/i.test(file)) {
    await into.sounds.add(file, await (await fetched("sonido")).arrayBuffer());
  } else if (/\.(woff2?|ttf|otf)$/i.test(file)) {
    const face = new FontFace(
      `greengames-${fontsLoaded++}`,
      await (await fetched("fuente")).arrayBuffer(),
      { weight: weightsOf(bundle.fuentes?.[file]) },
    );
    await face.load().catch(() => {
      throw problem(MISSING, "fuente-danada", { archivo: file });
    });
    into.fonts.set(file, face);
  } else if (/\.json$/i.test(file)) {
    // Other JSON files, such as maps, are the script's business.
    const atlas = atlasIn(await (await fetched("archivo")).arrayBuffer(), file, bundle);
    if (atlas) into.atlases.set(file, atlas);
  }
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
    tiles: new Map(Object.entries(bundle.losetas ?? {})),
    fonts: new Map(),
    sounds: new Sounds(),
  };
  let done = 0;
  const load = async (file: string) => {
    await loadFile(resources, bundle, file, addressOf(file));
    onProgress(++done / bundle.recursos.length);
  };
  await Promise.all([
    typefaceLoaded,
    pMap(bundle.recursos, load, { concurrency: DOWNLOADS_AT_ONCE }),
  ]);
  return resources;
}
