// Which editor saved a file whose name only says that it is JSON.

import { outlineOf } from "../../../runtime/host/contract/outline.ts";

export type Editor = "tiled" | "ldtk";

const TELLING_KEYS: Record<Editor, string[]> = {
  tiled: ["tilesets", "layers", "orientation", "tilewidth"],
  ldtk: ["jsonVersion", "defs", "levels"],
};

export function editorOf(json: string): Editor | undefined {
  if (!/"(tilewidth|jsonVersion)"/.test(json)) return undefined;
  const { keys } = outlineOf(json);
  return (["tiled", "ldtk"] as const).find((one) => TELLING_KEYS[one].every((key) => key in keys));
}
