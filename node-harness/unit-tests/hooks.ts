// Node's module hooks for a game's own files: TypeScript, imports with no extension, plain JSON.

import type { LoadHook, ResolveHook } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transform } from "esbuild";
import { candidates } from "../bundle/source-plugin.ts";
import { isFile, readText } from "../files/files.ts";

const isOwn = (url = "") => url.startsWith("file:") && !url.includes("/node_modules/");

export const resolve: ResolveHook = (specifier, context, next) => {
  if (!isOwn(context.parentURL) || !/^\.\.?(\/|$)/.test(specifier)) return next(specifier, context);
  const from = path.dirname(fileURLToPath(context.parentURL as string));
  const file = candidates(path.resolve(from, specifier)).find(isFile);
  return next(file ? pathToFileURL(file).href : specifier, context);
};

export const load: LoadHook = async (url, context, next) => {
  const loader = /\.(?:m?(ts)|(json))$/.exec(url)?.findLast(Boolean) as "ts" | "json" | undefined;
  if (!loader || !isOwn(url) || context.importAttributes.type) return next(url, context);
  const file = fileURLToPath(url);
  const { code } = await transform(readText(file), {
    loader,
    format: "esm",
    target: "es2023",
    sourcefile: file,
    sourcemap: "inline",
  });
  return { format: "module", source: code, shortCircuit: true };
};
