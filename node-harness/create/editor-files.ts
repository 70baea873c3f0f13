// What gives an editor completion and a debugger in a game's folder. The types are copies, so they
// work with nothing installed. `validar` never reads them.

import path from "node:path";
import { readText } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { listFiles } from "../manifest/resources.ts";
import { KIT, WORKING_KIT } from "../recipe/kit.ts";
import { declarations, LIBRARIES } from "../validate/libraries.ts";
import type { NewFiles } from "./new-files.ts";

export const SCHEMA_FILE = "tipos/juego.schema.json";

const KIT_FOLDER = "tipos/kit";

const API_HEADER = `// The Green Games API, for your editor. After updating greengames, delete this folder and run
// \`greengames crear . --tipos\`.
`;

const SETTINGS = `// Gives \`juego.ajustes\` the keys of juego.json, as you edit it.

type AjustesDelManifiesto = typeof import("../juego.json") extends { ajustes: infer Valores }
  ? Readonly<Valores>
  : object;

interface Ajustes extends AjustesDelManifiesto {}
`;

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    target: "es2023",
    lib: LIBRARIES,
    types: [],
    paths: { [`${KIT}*`]: [`./${KIT_FOLDER}/*.ts`] },
    module: "preserve",
    moduleResolution: "bundler",
    moduleDetection: "force",
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    isolatedModules: true,
    noEmit: true,
  },
  include: ["scripts", "pruebas", "tipos"],
};

/** For the extension of editors/vscode. */
const LAUNCH = {
  version: "0.2.0",
  configurations: [
    {
      type: "greengames",
      request: "launch",
      name: "Green Games",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: a variable of VS Code's
      juego: "${workspaceFolder}",
      semilla: 1,
      dificultad: "normal",
      pararAlFinal: true,
    },
  ],
};

export function editorFiles(): NewFiles {
  const api = declarations().map((file) => readText(file));
  const kit = listFiles(WORKING_KIT)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [`${KIT_FOLDER}/${name}`, readText(path.join(WORKING_KIT, name))] as const);
  return new Map([
    ["tsconfig.json", `${JSON.stringify(TSCONFIG, null, 2)}\n`],
    [".vscode/launch.json", `${JSON.stringify(LAUNCH, null, 2)}\n`],
    ["tipos/greengames.d.ts", [API_HEADER, ...api].join("\n")],
    ["tipos/ajustes.d.ts", SETTINGS],
    [SCHEMA_FILE, readText(packagePath("schemas/juego.schema.json"))],
    ...kit,
  ]);
}
