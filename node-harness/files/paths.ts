// Where the package's own files are. A checkout and an installed package have the same layout.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

export const packageRoot = path.dirname(
  createRequire(import.meta.url).resolve("greengames/package.json"),
);

/** A path inside the package, such as `packagePath("build/wasm/player.wasm")`. */
export function packagePath(...parts: string[]): string {
  return path.join(packageRoot, ...parts);
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** A path as a message shows it: relative to the current folder when it is inside it. */
export function displayPath(file: string): string {
  return isInside(".", file) ? path.relative(".", file) || "." : path.resolve(file);
}

/** Sorted. A folder that cannot be listed has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

/** A folder and those around it, nearest first. */
export function upwardFrom(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardFrom(parent)];
}

/** The same on every system. */
export const relativePath = (folder: string, file: string) =>
  withForwardSlashes(path.relative(folder, file));

export function withForwardSlashes(file: string): string {
  return file.replaceAll(path.sep, "/");
}
