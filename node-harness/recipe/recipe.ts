// How a game's files become the code and the tables of its bundle. All of it can change a match, so
// it is part of the rules.

import type { BuildOptions } from "esbuild";
import type { Guion, Manifiesto, Paquete } from "../../runtime/host/contract/types.ts";
import type { Problem } from "../files/problems.ts";
import type { Additions } from "./additions.ts";
import type { Loaders, Source } from "./loaders.ts";

/** What the core reads beside the code. */
export type Tables = Pick<Paquete, "fuentes" | "animaciones">;

/** All that an identity may be made of. */
export interface Ingredients {
  manifest: Manifiesto;
  code: string;
  sources: Source[];
  tables: Tables;
}

/** `files` are those of `folder`, which is a game's `recursos/`. */
type FromResources<Table> = (folder: string, files: string[]) => Table;

export interface Recipe {
  /** The folder that `greengames/...` is imported from. */
  kit: string;
  /** The files of that folder that came with a later edition. */
  kitLacks?: string[];
  loaders: Loaders;
  /** Laid over those that every edition gives esbuild. */
  options: BuildOptions;
  /** Rewrites esbuild's output. */
  layOut(script: Required<Guion>): Promise<Required<Guion>>;
  /** Without them, a module is left as it was laid out, and nothing reads what it mentions. */
  additions?: Additions;
  fonts: FromResources<Promise<NonNullable<Tables["fuentes"]>>>;
  animations: FromResources<{ table: NonNullable<Tables["animaciones"]>; warnings: Problem[] }>;
  identity(ingredients: Ingredients): string;
}
