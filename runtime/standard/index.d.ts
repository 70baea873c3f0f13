// All that a game can use: the API, and what the bundler adds to the room.

/// <reference lib="esnext.array" />
/// <reference lib="esnext.collection" />
/// <reference lib="esnext.disposable" />
/// <reference lib="esnext.error" />
/// <reference lib="esnext.iterator" />
/// <reference lib="esnext.promise" />
/// <reference path="../api/index.d.ts" />
/// <reference path="./language.d.ts" />
/// <reference path="./web.d.ts" />
