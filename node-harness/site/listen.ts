// What the preview's server and that of `servir` share.

import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { InputError } from "../errors/errors.ts";
import { explain } from "./words.ts";

export const LOOPBACK = "127.0.0.1";

function refusal(error: NodeJS.ErrnoException, host: string, port: number): InputError {
  if (error.code === "EADDRINUSE")
    return new InputError(explain("puerto-ocupado", { puerto: port }), "PUERTO_OCUPADO");
  if (error.code === "EADDRNOTAVAIL" || error.syscall === "getaddrinfo")
    return new InputError(explain("direccion-ajena", { direccion: host }));
  return new InputError(
    explain("puerto-inutilizable", { puerto: port, sistema: error.code, detalle: error.message }),
  );
}

/** Port 0 is any free one. Returns the server's address, which ends in a slash. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  await once(server.listen(port, host), "listening").catch((error) => {
    throw refusal(error, host, port);
  });
  const name = host.includes(":") ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}/`;
}

export function refuseUpgrade(socket: Duplex): void {
  socket.on("error", () => {});
  socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => socket.destroy());
}
