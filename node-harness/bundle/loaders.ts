// What a script can import, and how each kind of file becomes a module.

import type { Loader } from "esbuild";
import { limit } from "../../runtime/host/contract/limits.ts";
import { readText } from "../files/files.ts";

export interface Loaded {
  /** This text, not the file's bytes, is what counts in the game's identity. */
  contents: string;
  loader: Loader;
  /** Other files that were read to make it. */
  watchFiles?: string[];
}

/** `file` is absolute, and `folder` is the game's. An error that it throws is shown at the import. */
type Load = (file: string, folder: string) => Loaded | Promise<Loaded>;

const asText =
  (loader: Loader): Load =>
  (file) => ({ contents: readText(file, limit("bundle_bytes")), loader });

const asMap: Load = async (file, folder) => {
  const { json, files } = (await import("../tiled/game-map.ts")).gameMap(file, folder);
  return { contents: json, loader: "json", watchFiles: files };
};

/** By extension. */
export const LOADERS: Record<string, Load> = {
  ".ts": asText("ts"),
  ".mts": asText("ts"),
  ".cts": asText("ts"),
  ".js": asText("js"),
  ".mjs": asText("js"),
  ".cjs": asText("js"),
  ".json": asText("json"),
  ".tmj": asMap,
  // Only so that the reader can say how to save it as JSON.
  ".tmx": asMap,
};
