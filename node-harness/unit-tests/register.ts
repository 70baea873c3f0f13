// `node --import greengames/registro --test`: Node reads a game's files as the bundler does.

import nodeModule from "node:module";
// What a match has of the standard library, where this Node is older.
import "core-js/es/index.js";
import * as hooks from "./hooks.ts";
import "./index.ts";

process.setSourceMapsEnabled(true);
// `registerHooks` came in Node 22.15, and Node 26 warns of `register`.
const { registerHooks } = nodeModule as { registerHooks?: (given: typeof hooks) => void };
if (registerHooks) registerHooks(hooks);
else nodeModule.register("./hooks.js", import.meta.url);
