// What a script can import, and how each kind of file becomes a module.

import type { Loader } from "esbuild";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { TablaDeLosetas } from "../../runtime/host/contract/tiles.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { readText } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import type { Problem } from "../files/problems.ts";
import { IMPORT_LIMITS, refuseBulkyJson, refuseDeepCode } from "../json/bulk.ts";
import { type Editor, editorOf } from "../maps/game/editor.ts";
import type { MapReading } from "../maps/game/import-map.ts";

export interface Loaded {
  contents: string;
  loader: Loader;
  /** Other files that were read to make it. */
  watchFiles?: string[];
  /** What `validar` should say of it. Each `archivo` is absolute. */
  warnings?: Problem[];
  /** For a map: who saved it, and the tiles that the bundle must hold. */
  editor?: Editor;
  tables?: Record<string, TablaDeLosetas>;
}

export interface Source {
  /** `scripts/principal.ts`, or `node_modules/name@version/index.js` wherever that is installed. */
  name: string;
  file: string;
  fromPackage: boolean;
  /** Empty until it is loaded. */
  contents: string;
  loaded?: Loaded;
}

/** `file` is absolute, and `folder` is the game's. An error that it throws is shown at the import. */
export type Load = (file: string, folder: string, manifest: Manifiesto) => Loaded | Promise<Loaded>;

/** By extension. */
export type Loaders = Record<string, Load>;

const asText = (loader: Loader) => (file: string) => ({
  contents: readText(file, limit("bundle_bytes")),
  loader,
});

const asCode = (loader: Loader) => (file: string) => {
  const loaded = asText(loader)(file);
  refuseDeepCode(loaded.contents, displayPath(file));
  return loaded;
};

const asMap =
  (editor: Editor, reading?: MapReading): Load =>
  async (file, folder) => {
    const { importMap } = await import("../maps/game/import-map.ts");
    return { ...(await importMap(file, editor, folder, reading)), loader: "js", editor };
  };

export function asPlainJson(file: string): Loaded {
  const loaded = asText("json")(file);
  refuseBulkyJson(loaded.contents, displayPath(file), IMPORT_LIMITS);
  return loaded;
}

/** Those of the files that may be maps. */
export const mapLoaders = (reading?: MapReading): Loaders => ({
  ".json"(file, folder, manifest) {
    const editor = editorOf(readText(file));
    return editor ? asMap(editor, reading)(file, folder, manifest) : asPlainJson(file);
  },
  ".tmx": asMap("tiled", reading),
  ".tmj": asMap("tiled", reading),
  ".ldtk": asMap("ldtk", reading),
});

export const LOADERS: Loaders = {
  ".ts": asCode("ts"),
  ".mts": asCode("ts"),
  ".cts": asCode("ts"),
  ".js": asCode("js"),
  ".mjs": asCode("js"),
  ".cjs": asCode("js"),
  ".txt": asText("text"),
  ".csv": asText("text"),
  ...mapLoaders(),
};
