// Where this very copy of greengames came from, so that installing in a new game gets it and not a
// namesake.

import { createRequire } from "node:module";
import path from "node:path";
import { isFile } from "../files/files.ts";
import { packagePath, packageRoot, relativePath, upwardFrom } from "../files/paths.ts";
import { readJson } from "../json/json.ts";

interface PackageJson {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** npm and pnpm write `file:../a.tgz`. Yarn may write the path alone. */
const LOCAL_SOURCE = /^(?:(?:file|link|portal):|(?=\.{0,2}[\\/]|[a-z]:[\\/]|[^:]+\.tgz$))/i;
/** pnpm's and Yarn's own stores, whose paths change with each install. */
const IN_A_STORE = /[\\/](\.pnpm|\.store|\.yarn|[^\\/]+\.zip)[\\/]/;

/** What a project's package.json says of greengames, if that is what installed this copy. */
function sourceIn(project: string): string | undefined {
  const manifest = path.join(project, "package.json");
  if (!isFile(manifest)) return undefined;
  try {
    const installed = createRequire(manifest).resolve("greengames/package.json");
    if (installed !== packagePath("package.json")) return undefined;
    const { dependencies, devDependencies } = readJson(manifest) as PackageJson;
    return devDependencies?.greengames ?? dependencies?.greengames;
  } catch {
    // Some other project, with no greengames or a package.json that is not ours to judge.
    return undefined;
  }
}

/** The dependency for a package.json in `folder`. Undefined if nothing says where it came from. */
export function ownSource(folder: string): string | undefined {
  const fileSource = (file: string) => `file:${relativePath(folder, file)}`;
  if (!packageRoot.split(path.sep).includes("node_modules")) return fileSource(packageRoot);
  // A workspace's member, or a project whose packages are in a shared cache, is not above its copy.
  for (const project of [packageRoot, process.cwd()].flatMap(upwardFrom)) {
    const source = sourceIn(project);
    if (source === undefined) continue;
    if (!LOCAL_SOURCE.test(source)) return source;
    return fileSource(path.resolve(project, source.replace(LOCAL_SOURCE, "")));
  }
  // npm's global install keeps no note of its source, but stays where it is.
  return IN_A_STORE.test(packageRoot) ? undefined : fileSource(packageRoot);
}
