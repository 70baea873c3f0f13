// The identities of rules 1 and 2, which hash the text of the sources.

import { digestOf, settingsOf } from "../recipe/identity.ts";
import { KIT } from "../recipe/kit.ts";
import type { Source } from "../recipe/loaders.ts";
import type { Ingredients } from "../recipe/recipe.ts";

const textsOf = (sources: Source[]) =>
  sources
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, contents }) => [name, contents]);

export function firstIdentity({ manifest, sources }: Ingredients): string {
  return digestOf([settingsOf(manifest), textsOf(sources)]);
}

export function secondIdentity({ manifest, sources, tables }: Ingredients): string {
  const withoutKit = sources.filter(
    ({ name, fromPackage }) => !(fromPackage && name.startsWith(KIT)),
  );
  return digestOf([[...settingsOf(manifest), 2], textsOf(withoutKit), ...Object.entries(tables)]);
}
