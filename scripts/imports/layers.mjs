// Who may import or include whom. docs/internals/architecture.md says what each folder holds.

/**
 * Rows go from the bottom up. A folder may use those of earlier rows, but not one beside it.
 * Outside its own stack, it may use only what `over` names.
 * @typedef {{ root: string, over: string[], rows: string[][] }} Stack
 */

const HOST = ["contract", "words", "library", "level-picture", "debugger", "online"].map(
  (name) => `runtime/host/${name}`,
);

/** @type {Stack[]} */
export const STACKS = [
  {
    root: "src",
    over: [],
    rows: [
      ["base"],
      ["world", "levels"],
      ["script"],
      ["compiler"],
      ["match"],
      ["debugger", "explorer", "playability"],
      ["tools"],
      ["wasm", "native"],
    ],
  },
  // What runs inside games. It and the hosts never import each other.
  { root: "runtime", over: [], rows: [["api"], ["kit", "standard"]] },
  {
    root: "runtime",
    over: ["build/wasm", "schemas"],
    rows: [
      ["host/contract"],
      ["host/words"],
      ["host/library", "host/level-picture"],
      ["index.ts", "host/debugger", "host/online"],
      ["host/database"],
      ["host/node"],
    ],
  },
  {
    root: "web",
    over: [...HOST, "runtime/index.ts", "build/wasm"],
    rows: [
      ["words"],
      ["site"],
      ["ui"],
      ["match", "resources"],
      ["draw", "input", "sound", "tools"],
      ["player"],
      ["online"],
      ["embed", "preview", "old-browser.ts"],
      ["portal", "workshop", "vite.config.ts"],
    ],
  },
  {
    root: "node-harness",
    over: [...HOST, "runtime/host/node", "runtime/index.ts", "schemas", "build/wasm"],
    rows: [
      ["errors"],
      ["files", "markup"],
      ["json", "aseprite", "terminal"],
      ["http"],
      ["manifest", "engines"],
      ["maps/model"],
      ["maps/tiled", "maps/ldtk"],
      ["maps/game"],
      ["recipe"],
      ["editions"],
      ["bundle", "levels"],
      ["match", "validate", "playability"],
      ["sweep", "site", "create"],
      ["trial", "serve", "cross-check", "explore", "debug"],
      ["commands"],
      ["main.ts", "library.ts", "unit-tests"],
    ],
  },
];

/** The one folder that may use each of these, though others are above it too. */
export const ONLY_USER = new Map([["node-harness/editions", "node-harness/bundle"]]);
