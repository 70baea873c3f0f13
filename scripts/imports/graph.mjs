// Which of the project's files each source imports or includes. Paths are from the root.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

/** @typedef {Map<string, string[]>} Graph */

/**
 * Imports of types count too: a circle of types is as hard to read as any other.
 * @param {string} file
 * @param {string} text
 */
function importsOf(file, text) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName.replace(/\?.*/, "")));
}

/**
 * The compiler looks beside the file, and then in `src`. Whatever is in neither is a library's.
 * @param {string} file
 * @param {string} text
 * @param {Set<string>} files
 */
function includesOf(file, text, files) {
  return [...text.matchAll(/^\s*#\s*include\s*["<]([^">]+)/gm)].flatMap(
    ([, name = ""]) =>
      [posix.dirname(file), "src"]
        .map((base) => posix.join(base, name))
        .find((found) => files.has(found)) ?? [],
  );
}

/**
 * @param {string} root
 * @param {Iterable<string>} folders
 * @returns {Graph}
 */
export function readGraph(root, folders) {
  const files = new Set(
    [...folders]
      .flatMap((folder) =>
        readdirSync(posix.join(root, folder), { recursive: true, encoding: "utf8" }).map((name) =>
          posix.join(folder, name),
        ),
      )
      .filter((file) => /\.(ts|[ch]pp|h)$/.test(file))
      .sort(),
  );
  return new Map(
    [...files].map((file) => {
      const text = readFileSync(posix.join(root, file), "utf8");
      return [file, file.endsWith(".ts") ? importsOf(file, text) : includesOf(file, text, files)];
    }),
  );
}

/**
 * A circle for each import that closes one, with its first file again at the end.
 * @param {Graph} graph
 */
export function circlesOf(graph) {
  /** @type {string[][]} */
  const circles = [];
  const seen = new Set();
  /**
   * @param {string} file
   * @param {string[]} trail
   */
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    if (seen.has(file)) return;
    seen.add(file);
    for (const used of new Set(graph.get(file))) visit(used, [...trail, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}
