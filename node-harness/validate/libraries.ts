// The types of the room's JavaScript. A test holds them to the room.

import { packagePath } from "../files/paths.ts";
import { listFiles } from "../manifest/resources.ts";

/** TypeScript's own. */
export const LIBRARIES = [
  "es2023",
  ...["collection", "object", "promise", "string"].map((name) => `es2024.${name}`),
  ...["array", "collection", "disposable", "error", "iterator", "promise"].map(
    (name) => `esnext.${name}`,
  ),
];

/** Ours, as absolute paths. */
export function declarations(): string[] {
  return ["runtime/api", "runtime/standard"].flatMap((folder) =>
    listFiles(packagePath(folder))
      .filter((name) => name.endsWith(".d.ts") && name !== "index.d.ts")
      .map((name) => packagePath(folder, name)),
  );
}
