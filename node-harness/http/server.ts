// A Hono app on a port, with its WebSockets.

import { once } from "node:events";
import { createServer, type IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError, messageOf } from "../errors/errors.ts";
import { warn } from "../terminal/output.ts";

export const LOOPBACK = "127.0.0.1";

export interface Server {
  /** Ends in a slash. */
  address: string;
  /** Those that other devices can open, if it listens on all of this machine's. */
  reachable: string[];
  close(): Promise<void>;
}

export interface Sockets {
  /** Says whether it took the connection. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<boolean>;
  /** Ends those that it took. */
  release(): Promise<unknown>;
}

function refusal(error: NodeJS.ErrnoException, host: string, port: number): InputError {
  if (error.code === "EADDRINUSE")
    return new InputError(explain("puerto-ocupado", { puerto: port }), "PUERTO_OCUPADO");
  if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo")
    return new InputError(explain("direccion-ajena", { direccion: host }));
  return new InputError(
    explain("puerto-inutilizable", { puerto: port, sistema: error.code, detalle: error.message }),
  );
}

const NO_SOCKETS: Sockets = { upgrade: async () => false, release: async () => {} };

/** Of the interfaces that `0.0.0.0` or `::` stands for. A link-local one opens in no browser. */
function outwardHosts(everywhere: string): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ internal, family, scopeid }) =>
        !internal && (family === "IPv4" || (everywhere === "::" && !scopeid)),
    )
    .map(({ address }) => address);
}

/** Port 0 is any free one. */
export async function startServer(
  app: Hono,
  { upgrade, release }: Sockets = NO_SOCKETS,
  port = 0,
  host = LOOPBACK,
): Promise<Server> {
  const listener = getRequestListener(app.fetch, {
    overrideGlobalObjects: false,
    // A proxy's health check may name no host.
    hostname: LOOPBACK,
    // An address that the adapter will not read, such as one with `%2e%2e`, names nothing.
    errorHandler: () => new Response(null, { status: 404 }),
  });
  const server = createServer(listener).on("upgrade", async (request, socket, head) => {
    socket.on("error", () => {});
    // An offer of another protocol, such as HTTP/2, is declined by answering as usual.
    if (request.headers.upgrade?.toLowerCase() !== "websocket") {
      const response = new ServerResponse(request);
      response.shouldKeepAlive = false;
      response.assignSocket(socket as Socket);
      response.on("finish", () => socket.end(() => socket.destroy()));
      return listener(request, response);
    }
    if (await upgrade(request, socket, head).catch((error) => warn(messageOf(error)))) return;
    socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    throw refusal(error, host, port);
  });
  const bound = server.address() as AddressInfo;
  const addressOf = (name: string) =>
    `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}/`;
  const isEverywhere = ["0.0.0.0", "::"].includes(bound.address);
  return {
    address: addressOf(isEverywhere ? LOOPBACK : host),
    reachable: isEverywhere ? outwardHosts(bound.address).map(addressOf) : [],
    async close() {
      server.close().closeAllConnections();
      await release();
    },
  };
}
