// Node's module hooks for a game's own files: TypeScript, imports with no extension, plain JSON.
// They never wait, so they serve both of Node's ways to register hooks.

import type { LoadHook, ResolveHook } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { isFile, readText } from "../files/files.ts";
import { IMPORT_LIMITS, refuseBulkyJson } from "../json/bulk.ts";
import { WORKING_KIT } from "../recipe/kit.ts";
import { candidates } from "../recipe/source-plugin.ts";

const KIT_URL = `${pathToFileURL(WORKING_KIT)}/`;
/** The kit is TypeScript too, and Node reads none in a package. */
const isOwn = (url = "") =>
  url.startsWith(KIT_URL) || (url.startsWith("file:") && !url.includes("/node_modules/"));
/** `registerHooks` also sends each `require` here, which expects what Node itself would give. */
const isRequire = ({ conditions = [] }: { conditions?: string[] }) =>
  [...conditions].includes("require");

export const resolve: ResolveHook = (specifier, context, next) => {
  const isRelative = /^\.\.?(\/|$)/.test(specifier);
  if (!isRelative || !isOwn(context.parentURL) || isRequire(context))
    return next(specifier, context);
  const from = path.dirname(fileURLToPath(context.parentURL as string));
  const file = candidates(path.resolve(from, specifier)).find(isFile);
  return next(file ? pathToFileURL(file).href : specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  const loader = /\.(?:m?(ts)|(json))$/.exec(url)?.findLast(Boolean) as "ts" | "json" | undefined;
  if (!loader || !isOwn(url) || isRequire(context) || context.importAttributes.type)
    return next(url, context);
  const file = fileURLToPath(url);
  const text = readText(file);
  if (loader === "json") refuseBulkyJson(text, file, IMPORT_LIMITS);
  const { code } = transformSync(text, {
    loader,
    format: "esm",
    target: "es2023",
    sourcefile: file,
    sourcemap: "inline",
  });
  return { format: "module", source: code, shortCircuit: true };
};
