// The server behind `greengames servir`: the site that `exportar` would write, and a referee.

import { hash } from "node:crypto";
import { etag } from "hono/etag";
import { CONTENT_SECURITY_POLICY } from "../../runtime/host/contract/page-policy.ts";
import type { Arbitro } from "../../runtime/host/node/refereeing.ts";
import { ANY_FILE, fileAskedFor, readOnlyApp, sendFile } from "../http/app.ts";
import { type Server, startServer } from "../http/server.ts";
import type { SiteFiles } from "../site/output-folder.ts";
import type { RecordingsFolder } from "./recordings-folder.ts";

export interface Place {
  host: string;
  port: number;
}

export interface GameServer extends Server {
  /** Replaces the site, in one step. */
  publish(files: SiteFiles): void;
}

/** Hashed once, so that a visitor cannot make the referee wait. */
function tagged(files: SiteFiles) {
  const tagOf = (content: Buffer) => `"${hash("sha256", content, "base64url").slice(0, 22)}"`;
  return new Map([...files].map(([name, content]) => [name, { content, tag: tagOf(content) }]));
}

export async function startGameServer(
  files: SiteFiles,
  { host, port }: Place,
  referee: Arbitro,
  recordings: RecordingsFolder,
): Promise<GameServer> {
  let site = tagged(files);
  const app = readOnlyApp({
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    // An invitation's address is its secret.
    "Referrer-Policy": "no-referrer",
  })
    .get("/salud", (c) => {
      const { ok, ...parts } = referee.salud();
      const disco = recordings.hasRoom;
      return c.json({ ok: ok && disco, ...parts, disco }, ok && disco ? 200 : 503);
    })
    .get(ANY_FILE, etag(), (c) => {
      const name = fileAskedFor(c);
      const file = site.get(name);
      return sendFile(c, name, file?.content, { "Cache-Control": "no-cache", ETag: file?.tag });
    });
  const server = await startServer(
    app,
    { upgrade: async (...request) => referee.atender(...request), release: () => referee.cerrar() },
    port,
    host,
  );
  const publish = (next: SiteFiles) => {
    site = tagged(next);
  };
  return { ...server, publish };
}
