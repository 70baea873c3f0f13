// The types of the room's JavaScript. A test holds them to the room.

import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { hasAdditions } from "../bundle/additions.ts";
import { packagePath } from "../files/paths.ts";
import { listFiles } from "../manifest/resources.ts";

const OF_QUICKJS = [
  "es2023",
  "es2024.collection",
  "es2024.object",
  "es2024.promise",
  "es2024.string",
];
const ADDED = ["array", "collection", "disposable", "error", "iterator", "promise"];

type Edition = Pick<Manifiesto, "reglas">;

/** TypeScript's own. */
export function librariesOf(edition: Edition): string[] {
  return [...OF_QUICKJS, ...(hasAdditions(edition) ? ADDED.map((name) => `esnext.${name}`) : [])];
}

/** Ours, as absolute paths. */
export function declarationsOf(edition: Edition): string[] {
  return ["runtime/api", ...(hasAdditions(edition) ? ["runtime/standard"] : [])].flatMap((folder) =>
    listFiles(packagePath(folder))
      .filter((name) => name.endsWith(".d.ts") && name !== "index.d.ts")
      .map((name) => packagePath(folder, name)),
  );
}
