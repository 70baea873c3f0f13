// The additions that a module needs, as a file that runs before it.

import { build, type Plugin } from "esbuild";
import { packageRoot } from "../files/paths.ts";
import { KIT } from "./kit.ts";
import { NAMESPACE } from "./source-plugin.ts";

/** What stacks call it. It is no source of the game, so it is not in its identity. */
export const PRELUDE = `${KIT}estandar.js`;

async function compile(modules: string[]): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: modules.map((name) => `import ${JSON.stringify(name)};`).join("\n"),
      resolveDir: packageRoot,
    },
    write: false,
    bundle: true,
    format: "iife",
    // The builds for browsers count on the very globals that these provide.
    platform: "neutral",
    target: "es2023",
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    // This also leaves out the paths of the files, which depend on where the package is installed.
    minify: true,
    // core-js salts its private keys with a random number, which would take a draw from `azar`.
    define: { "Math.random": "Number" },
    logLevel: "silent",
  });
  return outputFiles.map(({ text }) => text).join("");
}

export function preludePlugin(modules: string[]): Plugin {
  const filter = new RegExp(`^${PRELUDE}$`);
  return {
    name: "prelude",
    setup({ onResolve, onLoad }) {
      onResolve({ filter }, ({ path, kind }) =>
        kind === "entry-point" ? { path, namespace: NAMESPACE } : undefined,
      );
      onLoad({ filter, namespace: NAMESPACE }, async () => ({ contents: await compile(modules) }));
    },
  };
}
