// Shows esbuild a game's files under names that do not depend on where the game is. Left to itself,
// esbuild writes real paths into the bundle and obeys any package.json above the folder, whose
// `type` and `sideEffects` change what the code does.

import { realpathSync } from "node:fs";
import path from "node:path";
import type { OnResolveArgs, OnResolveResult, Plugin } from "esbuild";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { isFile } from "../files/files.ts";
import { relativePath } from "../files/paths.ts";
import { isSpeltAlike, Spellings } from "../files/spelling.ts";
import { KIT, WORKING_KIT } from "./kit.ts";
import type { Source } from "./loaders.ts";
import type { PackageResolver } from "./package-resolver.ts";
import { packageOf } from "./packages.ts";
import type { Recipe } from "./recipe.ts";

export const NAMESPACE = "juego";
const EMPTY = "vacio";

/** What a build has read, by name, and the files whose change or creation would alter it. */
export interface Reading {
  sources: Map<string, Source>;
  watchFiles: Set<string>;
}

const portable = (from: string, file: string) => relativePath(from, file).normalize("NFC");

const refused = (text: string): OnResolveResult => ({ errors: [{ text }] });

/** The files that a relative import may mean, in TypeScript's order. */
export function candidates(target: string): string[] {
  const endings = [".ts", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
  const compiledFrom = target.replace(/\.([cm]?)js$/, ".$1ts");
  return [target, compiledFrom, ...endings.map((ending) => path.normalize(target + ending))];
}

function packagedName(file: string, folder: string): string {
  const { root, about } = packageOf(file) ?? {};
  if (!root) return portable(realpathSync(folder), file);
  return `node_modules/${about ? `${about.name}@${about.version ?? 0}/` : ""}${portable(root, file)}`;
}

export function sourcePlugin(
  folder: string,
  manifest: Manifiesto,
  { kit, kitLacks, loaders }: Recipe,
  { sources, watchFiles }: Reading,
): Plugin {
  const said = words().code;
  function admit(name: string, file: string, fromPackage: boolean): OnResolveResult {
    if (!sources.has(name)) sources.set(name, { name, file, fromPackage, contents: "" });
    if (!fromPackage) watchFiles.add(file);
    return { path: name, namespace: NAMESPACE };
  }

  const spellings = new Spellings();
  function resolveOwn(target: string): OnResolveResult | undefined {
    let miscased: string | undefined;
    for (const wanted of candidates(target)) {
      const file = spellings.find(wanted, folder);
      if (!file || !isFile(file)) continue;
      const name = portable(folder, file);
      if (isSpeltAlike(file, wanted)) return admit(name, file, false);
      miscased ??= name;
    }
    watchFiles.add(path.extname(target) ? target : `${target}.ts`);
    return miscased ? refused(said.fileCase(miscased)) : undefined;
  }

  /** The nearest installed package of that name, if its folder is spelt in another case. */
  function miscasedPackage(request: string, from: string): string | undefined {
    const name = /^(@[^/]+\/)?[^./][^/]*/.exec(request)?.[0];
    for (let above = from; name && above !== path.dirname(above); above = path.dirname(above)) {
      const modules = path.join(above, "node_modules");
      const found = spellings.find(path.join(modules, name), modules);
      const spelt = found && portable(modules, found);
      if (spelt) return spelt === name ? undefined : spelt;
    }
    return undefined;
  }

  let packages: PackageResolver | undefined;
  function resolveKit(name: string): OnResolveResult | undefined {
    const file = path.join(kit, `${path.basename(name, ".ts")}.ts`);
    const isLacking = kitLacks?.includes(path.basename(file)) || !isFile(file);
    if (isLacking && isFile(path.join(WORKING_KIT, path.basename(file)))) {
      return refused(said.laterModule(KIT + path.basename(file, ".ts")));
    }
    const spelt = spellings.find(file, kit);
    if (spelt && spelt !== file) return refused(said.moduleCase(KIT + path.basename(spelt, ".ts")));
    return isFile(file) ? admit(KIT + path.basename(file), file, true) : undefined;
  }

  async function resolvePackaged({ path: request, kind }: OnResolveArgs, from: string) {
    // Left alone, esbuild would keep an address as an import for the room to fetch.
    if (/^(https?|data):/.test(request)) {
      return refused(said.address(request));
    }
    const miscased = miscasedPackage(request, from);
    if (miscased) return refused(said.packageCase(miscased));
    packages ??= (await import("./package-resolver.ts")).createPackageResolver(folder);
    const found = await packages(from, request, kind === "require-call" ? "require" : "import");
    if (!found) return undefined;
    if (!found.file) return { path: request, namespace: EMPTY };
    const admitted = admit(packagedName(found.file, folder), found.file, true);
    return { ...admitted, sideEffects: found.sideEffects };
  }

  return {
    name: "sources",
    setup(build) {
      // Where this finds nothing, esbuild reports it, unless it is a `require` inside a `try`.
      build.onResolve({ filter: /./ }, (args) => {
        if (args.kind === "entry-point") return resolveOwn(path.join(folder, args.path));
        const importer = args.namespace === NAMESPACE ? sources.get(args.importer) : undefined;
        if (!importer) return undefined;
        if ([args.path, importer.name].some((name) => name.startsWith(KIT))) {
          return resolveKit(args.path);
        }
        const from = path.dirname(importer.file);
        if (path.isAbsolute(args.path)) {
          return refused(said.absolutePath(args.path));
        }
        const isOwn = !importer.fromPackage && /^\.\.?(\/|$)/.test(args.path);
        return isOwn ? resolveOwn(path.resolve(from, args.path)) : resolvePackaged(args, from);
      });

      build.onLoad({ filter: /./, namespace: EMPTY }, () => ({ contents: "" }));

      build.onLoad({ filter: /./, namespace: NAMESPACE }, async ({ path: name }) => {
        const source = sources.get(name) as Source;
        const load = loaders[path.extname(name).toLowerCase()];
        if (!load) {
          throw new InputError(
            explain("import-de-otro-tipo", { nombre: name, extensiones: Object.keys(loaders) }),
          );
        }
        const loaded = source.loaded ?? (await load(source.file, folder, manifest));
        for (const file of loaded.watchFiles ?? []) watchFiles.add(file);
        Object.assign(source, { loaded, contents: loaded.contents });
        return { contents: loaded.contents, loader: loaded.loader };
      });
    },
  };
}
