// `node --import greengames/registro --test`: Node reads a game's files as the bundler does.

import { register } from "node:module";
// What rules 2 have of the standard library, where this Node is older.
import "core-js/es/index.js";
import "./index.ts";

process.setSourceMapsEnabled(true);
register("./hooks.js", import.meta.url);
