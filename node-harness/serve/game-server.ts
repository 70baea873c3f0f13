// The server behind `greengames servir`: the site that `exportar` would write, and a referee.

import { hash } from "node:crypto";
import { etag } from "hono/etag";
import { CONTENT_SECURITY_POLICY } from "../../runtime/host/contract/page-policy.ts";
import { crearArbitro } from "../../runtime/host/node/create-referee.ts";
import type { OpcionesDeArbitro } from "../../runtime/host/node/refereeing.ts";
import { ANY_FILE, fileAskedFor, readOnlyApp, sendFile } from "../http/app.ts";
import { type Server, startServer } from "../http/server.ts";
import type { SiteFiles } from "../site/output-folder.ts";

export async function startGameServer(
  files: SiteFiles,
  { host, port }: { host: string; port: number },
  options: OpcionesDeArbitro,
): Promise<Server> {
  // Hashed once, so that a visitor cannot make the referee wait.
  const tags = new Map(
    [...files].map(([name, content]) => [
      name,
      `"${hash("sha256", content, "base64url").slice(0, 22)}"`,
    ]),
  );
  const app = readOnlyApp({
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    // An invitation's address is its secret.
    "Referrer-Policy": "no-referrer",
  }).get(ANY_FILE, etag(), (c) => {
    const name = fileAskedFor(c);
    return sendFile(c, name, files.get(name), {
      "Cache-Control": "no-cache",
      ETag: tags.get(name),
    });
  });
  const referee = await crearArbitro(options);
  return startServer(
    app,
    { upgrade: async (...request) => referee.atender(...request), release: () => referee.cerrar() },
    port,
    host,
  );
}
