// The server behind `greengames servir`: the site that `exportar` would write, and a referee.

import { createHash } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { lookup } from "mrmime";
import { CONTENT_SECURITY_POLICY } from "../../runtime/host/contract/page-policy.ts";
import { crearArbitro } from "../../runtime/host/node/create-referee.ts";
import type { OpcionesDeArbitro } from "../../runtime/host/node/refereeing.ts";
import { listen, refuseUpgrade } from "../site/listen.ts";
import type { SiteFiles } from "../site/output-folder.ts";

export interface GameServer {
  /** Ends in a slash. */
  address: string;
  close(): Promise<void>;
}

/** The site is held in memory, so no address can name a file of this machine. */
function serveFiles(files: SiteFiles) {
  const tags = new Map(
    [...files].map(([name, content]) => [
      name,
      `"${createHash("sha256").update(content).digest("base64url").slice(0, 22)}"`,
    ]),
  );
  const nameOf = ({ url = "" }: IncomingMessage) => {
    try {
      return decodeURIComponent(url.split("?")[0] ?? "")
        .replace(/\/$/, "/index.html")
        .slice(1);
    } catch {
      return "";
    }
  };
  return (request: IncomingMessage, response: ServerResponse) => {
    response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    // An invitation's address is its secret.
    response.setHeader("Referrer-Policy", "no-referrer");
    response.setHeader("Content-Type", "text/plain; charset=utf-8");
    if (request.method !== "GET" && request.method !== "HEAD") {
      return response.writeHead(405, { Allow: "GET, HEAD" }).end("Solo se puede leer.");
    }
    const name = nameOf(request);
    const tag = tags.get(name);
    if (!tag) return response.writeHead(404).end("No existe.");
    response.setHeader("Content-Type", lookup(name) ?? "application/octet-stream");
    response.setHeader("Cache-Control", "no-cache");
    response.setHeader("ETag", tag);
    // A proxy that compresses makes the tag weak.
    if (request.headers["if-none-match"]?.includes(tag)) return response.writeHead(304).end();
    return response.end(files.get(name));
  };
}

export async function startGameServer(
  files: SiteFiles,
  place: { host: string; port: number },
  options: OpcionesDeArbitro,
): Promise<GameServer> {
  const referee = await crearArbitro(options);
  const server = createServer(serveFiles(files));
  server.on("upgrade", (request, socket, head) => {
    if (!referee.atender(request, socket, head)) refuseUpgrade(socket);
  });
  return {
    address: await listen(server, place.host, place.port),
    async close() {
      server.close().closeAllConnections();
      await referee.cerrar();
    },
  };
}
