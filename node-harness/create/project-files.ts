// What makes a game's folder an npm project and a repository with CI.

import path from "node:path";
import { plain } from "../errors/suggest.ts";
import { isFile, readText } from "../files/files.ts";
import { readJson } from "../files/json.ts";
import { packagePath, packageRoot, withForwardSlashes } from "../files/paths.ts";
import type { NewFiles } from "./new-files.ts";

interface PackageJson {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** Where this very copy came from, so that `npm install` in the game gets it and not a namesake. */
function ownSource(folder: string): string {
  const fileSource = (file: string) => `file:${withForwardSlashes(path.relative(folder, file))}`;
  if (path.basename(path.dirname(packageRoot)) !== "node_modules") return fileSource(packageRoot);
  const host = path.resolve(packageRoot, "../..");
  const manifest = path.join(host, "package.json");
  const project = isFile(manifest) ? (readJson(manifest) as PackageJson) : undefined;
  const source = project?.devDependencies?.greengames ?? project?.dependencies?.greengames;
  // A global install keeps no note of its source.
  if (source === undefined) return fileSource(packageRoot);
  return source.startsWith("file:") ? fileSource(path.resolve(host, source.slice(5))) : source;
}

function packageJson(folder: string): string {
  const words = plain(path.basename(folder)).match(/[a-z\d]+/g);
  const about = {
    name: words?.join("-") ?? "mi-juego",
    private: true,
    type: "module",
    scripts: {
      start: "greengames ver .",
      test: "greengames validar . --estricto && greengames probar .",
      build: "greengames exportar . --salida sitio",
    },
    devDependencies: { greengames: ownSource(folder) },
  };
  return `${JSON.stringify(about, null, 2)}\n`;
}

export function projectFiles(folder: string, title: string): NewFiles {
  // They are stored under other names because npm leaves a .gitignore out of a package.
  const common = (name: string) => readText(packagePath("templates/common", name));
  return new Map([
    ["package.json", packageJson(folder)],
    ["README.md", `# ${title}\n\n${common("about.md")}`],
    [".gitignore", common("gitignore")],
    [".github/workflows/juego.yml", common("workflow.yml")],
  ]);
}
