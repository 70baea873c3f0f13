// The extension of editors/vscode, as the archive that `code --install-extension` takes.

import path from "node:path";
import { zipSync } from "fflate";
import { readBytes } from "../files/files.ts";
import { type OutputKind, writeOutput } from "../files/outputs.ts";
import { packagePath } from "../files/paths.ts";
import { listFiles } from "../manifest/resources.ts";

const EXTENSION: OutputKind = {
  name: "extension",
  matches: (text) => text.startsWith("PK") && text.includes("extension/extension.cjs"),
};

export function writeExtension(file: string): void {
  const folder = packagePath("editors/vscode");
  const files = listFiles(folder).map((name) => [
    `extension/${name}`,
    readBytes(path.join(folder, name)),
  ]);
  writeOutput(file, EXTENSION, zipSync(Object.fromEntries(files)));
}
