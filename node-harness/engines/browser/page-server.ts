// Serves the page on loopback, under a path that no other page can guess, and talks to it over a
// WebSocket at the same address.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type WebSocket, WebSocketServer } from "ws";
import { readBytes } from "../../files/files.ts";
import { packagePath } from "../../files/paths.ts";
import { readOnlyApp, sendFile } from "../../http/app.ts";
import { startServer } from "../../http/server.ts";
import type { Order, PageEvent } from "./messages.ts";

const PAGE = `<!doctype html><meta charset="utf-8"><title>Green Games</title>
<script type="module" src="page.js"></script>`;

const FILES = new Map([
  ...["page", "player", "tools"].map(
    (name) => [`${name}.js`, `dist/node-harness/engines/browser/${name}.browser.js`] as const,
  ),
  ...["player.mjs", "player.wasm", "tools.mjs", "tools.wasm"].map(
    (name) => [name, `build/wasm/${name}`] as const,
  ),
]);

export async function startPageServer(onEvent: (event: PageEvent) => void, onGone: () => void) {
  const base = `/${randomUUID()}/`;
  const app = readOnlyApp({}).get(base, (c) => c.html(PAGE));
  for (const [name, file] of FILES)
    app.get(base + name, (c) => sendFile(c, name, readBytes(packagePath(file))));

  // The core limits what it is asked and what it answers.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 0 });
  const page = once(sockets, "connection").then(([socket]: WebSocket[]) =>
    socket
      ?.on("message", (data) => onEvent(JSON.parse(String(data))))
      .on("error", onGone)
      .on("close", onGone),
  );
  const { address, close } = await startServer(app, {
    async upgrade(request, socket, head) {
      if (request.url !== base) return false;
      sockets.handleUpgrade(request, socket, head, (opened) => sockets.emit("connection", opened));
      return true;
    },
    async release() {
      for (const socket of sockets.clients) socket.terminate();
    },
  });
  const order = (order: Order) => void page.then((socket) => socket?.send(JSON.stringify(order)));
  return { url: new URL(base, address).href, order, close };
}
