// What the command's servers answer alike. Each looks a name up among its own files, so that no
// address can name another file of this machine.

import { type Context, Hono, type MiddlewareHandler } from "hono";
import { lookup } from "mrmime";
import { words } from "../../runtime/host/words/command.ts";
import { messageOf } from "../errors/errors.ts";

/** An app that only gives. Every answer has `headers`, and is not stored unless it says so. */
export function readOnlyApp(headers: Record<string, string>, ...guards: MiddlewareHandler[]): Hono {
  return new Hono()
    .use(
      async (c, next) => {
        c.header("Cache-Control", "no-store");
        await next();
        for (const [name, value] of Object.entries(headers)) c.res.headers.set(name, value);
        c.res.headers.set("X-Content-Type-Options", "nosniff");
      },
      ...guards,
    )
    .use(async (c, next) =>
      /^(GET|HEAD)$/.test(c.req.method)
        ? next()
        : c.text(words().site.readOnly, 405, { Allow: "GET, HEAD" }),
    )
    .notFound((c) => c.text(words().site.notFound, 404))
    .onError((error, c) => c.text(messageOf(error), error instanceof URIError ? 400 : 500));
}

/** Always the whole file: no page needs ranges. */
export function sendFile(c: Context, name: string, content?: Buffer | string, headers = {}) {
  if (content === undefined) return c.notFound();
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const type = lookup(name) ?? "application/octet-stream";
  // Given bytes, each response would hold a copy of its own.
  const body = new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  return c.body(body, 200, {
    "Content-Type": type === "text/html" ? `${type}; charset=utf-8` : type,
    "Content-Length": String(bytes.length),
    ...headers,
  });
}

/** The route of any file of a site, and the name of the one that is asked for. */
export const ANY_FILE = "/:file{.*}";
export const fileAskedFor = (c: Context) =>
  `/${c.req.param("file") ?? ""}`.replace(/\/$/, "/index.html").slice(1);
