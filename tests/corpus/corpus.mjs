// What each release stored in tests/released, which never changes: docs/internals/releasing.md.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const released = new URL("../released/", import.meta.url);

/** Every game of every release: its bundle's text, its recordings and, for most, its sources. */
export const games = readdirSync(released).flatMap((release) => {
  const at = (file) => fileURLToPath(new URL(`${release}/${file}`, released));
  const read = (file) => readFileSync(at(file), "utf8");
  const withSources = readdirSync(at("sources"));
  return Object.entries(JSON.parse(read("operations.json"))).map(([name, totals]) => ({
    name,
    release,
    bundle: read(`bundles/${name}.paquete.json`),
    sources: withSources.includes(name) ? at(`sources/${name}`) : undefined,
    matches: Object.entries(totals).map(([match, operations]) => ({
      name: match,
      recording: read(`recordings/${match}.grabacion.json`),
      operations,
    })),
  }));
});
