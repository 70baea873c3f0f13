// Finds the files of npm packages as a bundler for browsers would, since a package's browser build
// is the one that does without Node.

import fs from "node:fs";
import path from "node:path";
import enhancedResolve, { type FileSystem } from "enhanced-resolve";

export interface PackageFile {
  /** False where a package's `browser` field turns a module off. */
  file: string | false;
  sideEffects: boolean;
}

export type PackageResolver = (
  from: string,
  request: string,
  how: "import" | "require",
) => Promise<PackageFile | undefined>;

/** The disk, less the package.json files above a game: they could redirect its imports. */
function diskSeenFrom(folder: string): FileSystem {
  const isAbove = (file: string) =>
    path.basename(file) === "package.json" &&
    folder.startsWith(path.join(path.dirname(file), path.sep));
  const readFile = (file: string, done: (error: Error | null, content?: Buffer) => void) =>
    isAbove(file)
      ? done(Object.assign(new Error(file), { code: "ENOENT" }))
      : fs.readFile(file, done);
  return { ...fs, readFile } as unknown as FileSystem;
}

export function createPackageResolver(folder: string): PackageResolver {
  const resolverFor = (condition: string, mainFields: string[]) =>
    enhancedResolve.create({
      fileSystem: diskSeenFrom(folder),
      conditionNames: ["browser", "module", condition],
      mainFields,
      aliasFields: ["browser"],
      extensions: [".js", ".ts", ".mjs", ".cjs", ".json"],
    });
  const resolvers = {
    import: resolverFor("import", ["browser", "module", "main"]),
    require: resolverFor("require", ["browser", "main", "module"]),
  };
  return (from, request, how) =>
    new Promise((resolve) => {
      resolvers[how](from, request, (error, _result, found) => {
        if (error) return resolve(undefined);
        const file = found?.path || false;
        resolve({ file, sideEffects: found?.descriptionFileData?.sideEffects !== false });
      });
    });
}
