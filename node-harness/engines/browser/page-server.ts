// Serves the page on loopback, under a path that no other page can guess, and talks to it.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { packagePath } from "../../files/paths.ts";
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

/** Browsers give up on a request that is left unanswered for long. */
const POLL_MS = 20_000;

export interface PageServer {
  url: string;
  order(order: Order): void;
  close(): void;
}

export async function startPageServer(onEvent: (event: PageEvent) => void): Promise<PageServer> {
  const base = `/${randomUUID()}/`;
  const orders: Order[] = [];
  let waiting: ServerResponse | undefined;

  function flush(): void {
    waiting?.end(JSON.stringify(orders.splice(0)));
    waiting = undefined;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = request.url?.startsWith(base) ? request.url.slice(base.length) : undefined;
    const file = FILES.get(name ?? "");
    if (name === "") {
      response.setHeader("content-type", "text/html").end(PAGE);
    } else if (name === "orders") {
      waiting = response;
      if (orders.length > 0) flush();
    } else if (name === "events") {
      ((await json(request)) as PageEvent[]).forEach(onEvent);
      response.end();
    } else if (file) {
      const type = path.extname(file) === ".wasm" ? "application/wasm" : "text/javascript";
      response.setHeader("content-type", type).end(await readFile(packagePath(file)));
    } else {
      response.writeHead(404).end();
    }
  }

  const server = createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(500).end());
  });
  // Never close a connection just as the page reuses it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const poll = setInterval(flush, POLL_MS);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    order(order) {
      orders.push(order);
      flush();
    },
    close() {
      clearInterval(poll);
      server.close().closeAllConnections();
    },
  };
}
