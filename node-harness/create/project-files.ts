// What makes a game's folder an npm project and a repository with CI.

import path from "node:path";
import { plain } from "../../runtime/host/contract/nearest.ts";
import { words } from "../../runtime/host/words/command.ts";
import { readText } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { warn } from "../terminal/output.ts";
import type { NewFiles } from "./new-files.ts";
import { ownSource } from "./own-source.ts";

function packageJson(folder: string): string {
  const parts = plain(path.basename(folder)).match(/[a-z\d]+/g);
  const greengames = ownSource(folder);
  if (!greengames) warn(words().create.unknownSource);
  const about = {
    name: parts?.join("-") ?? "mi-juego",
    private: true,
    type: "module",
    scripts: {
      start: "greengames ver .",
      test: "greengames validar . --estricto && greengames probar .",
      build: "greengames exportar . --salida sitio",
    },
    devDependencies: { greengames },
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
