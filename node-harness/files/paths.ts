// Where the package's own files are. A checkout and an installed package have the same layout.

import { createRequire } from "node:module";
import path from "node:path";

export const packageRoot = path.dirname(
  createRequire(import.meta.url).resolve("greengames/package.json"),
);

/** A path inside the package, such as `packagePath("build/wasm/player.wasm")`. */
export function packagePath(...parts: string[]): string {
  return path.join(packageRoot, ...parts);
}

/** A path as a message shows it: relative to the current folder when it is inside it. */
export function displayPath(file: string): string {
  const relative = path.relative(process.cwd(), file);
  const outside = relative.split(path.sep)[0] === ".." || path.isAbsolute(relative);
  return outside ? path.resolve(file) : relative || ".";
}

export function withForwardSlashes(file: string): string {
  return file.replaceAll(path.sep, "/");
}
