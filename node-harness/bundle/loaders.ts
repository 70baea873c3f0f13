// What a script can import, and how each kind of file becomes a module.

import type { Loader } from "esbuild";
import { hasSwitch } from "../../runtime/host/contract/editions.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { TablaDeLosetas } from "../../runtime/host/contract/tiles.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { IMPORT_LIMITS, refuseBulkyJson } from "../files/bulk.ts";
import { readText } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import type { Problem } from "../files/problems.ts";
import { type Editor, editorOf } from "../maps/game/editor.ts";
import { explain } from "../maps/game/words.ts";

export interface Loaded {
  /** This text, not the file's bytes, is what counts in the game's identity. */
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

/** `file` is absolute, and `folder` is the game's. An error that it throws is shown at the import. */
type Load = (file: string, folder: string, manifest: Manifiesto) => Loaded | Promise<Loaded>;

const asText = (loader: Loader) => (file: string) => ({
  contents: readText(file, limit("bundle_bytes")),
  loader,
});

const asMap =
  (editor: Editor): Load =>
  async (file, folder, manifest) => {
    const { importMap } = await import("../maps/game/import-map.ts");
    const { value: _, ...loaded } = await importMap(file, editor, folder, manifest);
    return { ...loaded, editor };
  };

const asJson: Load = (file, folder, manifest) => {
  const editor = editorOf(readText(file));
  if (editor && hasSwitch(manifest, "whole_maps")) return asMap(editor)(file, folder, manifest);
  const warnings = editor ? [{ archivo: file, ...explain("mapa-como-json") }] : [];
  const loaded = asText("json")(file);
  refuseBulkyJson(loaded.contents, displayPath(file), IMPORT_LIMITS);
  return { ...loaded, warnings };
};

/** By extension. */
export const LOADERS: Record<string, Load> = {
  ".ts": asText("ts"),
  ".mts": asText("ts"),
  ".cts": asText("ts"),
  ".js": asText("js"),
  ".mjs": asText("js"),
  ".cjs": asText("js"),
  ".json": asJson,
  ".txt": asText("text"),
  ".csv": asText("text"),
  ".tmx": asMap("tiled"),
  ".tmj": asMap("tiled"),
  ".ldtk": asMap("ldtk"),
};
