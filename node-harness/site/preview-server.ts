// The server behind `greengames ver`: the built pages and the games, to this machine only.

import path from "node:path";
import type { Context, Hono, Next } from "hono";
import { etag } from "hono/etag";
import { streamSSE } from "hono/streaming";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { CONTENT_SECURITY_POLICY } from "../../runtime/host/contract/page-policy.ts";
import { crearArbitro } from "../../runtime/host/node/create-referee.ts";
import { words } from "../../runtime/host/words/command.ts";
import { readResource } from "../aseprite/pictures.ts";
import { readBytes } from "../files/files.ts";
import { ANY_FILE, fileAskedFor, readOnlyApp, sendFile } from "../http/app.ts";
import { LOOPBACK, type Server, type Sockets, startServer } from "../http/server.ts";
import { listFiles, RESOURCES_FOLDER } from "../manifest/resources.ts";
import { warn } from "../terminal/output.ts";
import { CATALOGUE_FILE, EARLIER_FOLDER, GAMES_FOLDER, pagesFolder } from "./layout.ts";
import { WatchedGame } from "./watched-game.ts";

/** Another site could point its own name at this machine, and so read the game's sources. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

async function ownHostOnly(c: Context, next: Next) {
  if (!OWN_HOST.test(c.req.header("Host") ?? ""))
    return c.text(words().site.openPreview(LOOPBACK), 403);
  // It throws on a malformed address, which the router would let by.
  decodeURI(c.req.path);
  return next();
}

async function catalogueOf(games: WatchedGame[], herramientas: boolean): Promise<Catalogo> {
  const built = await Promise.all(
    games.map(async (game) => ({ nombre: game.name, result: await game.current() })),
  );
  const anteriores = built.flatMap(({ result }) =>
    typeof result === "string" ? [] : (result.earlier?.entries ?? []),
  );
  return {
    formato: 1,
    tipo: "catalogo",
    competicion: false,
    juegos: built.flatMap(({ result }) => (typeof result === "string" ? [] : [result.entry])),
    anteriores: anteriores.length > 0 ? anteriores : undefined,
    arbitro: "./",
    previa: {
      herramientas,
      rotos: built.flatMap(({ nombre, result }) =>
        typeof result === "string" ? [{ nombre, mensaje: result }] : [],
      ),
    },
  };
}

function previewApp(games: WatchedGame[], withTools: boolean): Hono {
  const pages = pagesFolder();
  const named = (c: Context) => games.find(({ name }) => name === c.req.param("game"));
  return readOnlyApp({ "Content-Security-Policy": CONTENT_SECURITY_POLICY }, ownHostOnly)
    .get(`/${CATALOGUE_FILE}`, async (c) => c.json(await catalogueOf(games, withTools)))
    .get(`/${GAMES_FOLDER}/:game${ANY_FILE}`, async (c) => {
      const game = await named(c)?.current();
      if (typeof game === "string") return c.text(game, 422);
      const name = fileAskedFor(c);
      // Any identity gets the newest bundle: a save may come between the catalogue and this request.
      if (/^[0-9a-f]+\.json$/.test(name)) return sendFile(c, name, game?.bundle);
      const art = `${RESOURCES_FOLDER}/`;
      const file = name.startsWith(art) ? game?.resources.get(name.slice(art.length)) : undefined;
      return sendFile(c, name, file && readResource(file, Infinity));
    })
    .get(`/${EARLIER_FOLDER}${ANY_FILE}`, async (c) => {
      const name = `${EARLIER_FOLDER}/${fileAskedFor(c)}`;
      const built = await Promise.all(games.map((game) => game.current()));
      const found = built.flatMap((game) =>
        typeof game === "string" ? [] : [game.earlier?.files.get(name)],
      );
      return sendFile(c, name, found.find(Boolean));
    })
    .get("/fuentes/:game", async (c) => {
      const game = await named(c)?.current();
      return game && typeof game !== "string" ? c.json(game.sources) : c.notFound();
    })
    .get("/cambios/:game", (c) => {
      const game = named(c);
      return game ? streamSaves(c, game) : c.notFound();
    })
    .get(ANY_FILE, etag(), (c) => {
      const asked = fileAskedFor(c);
      const name = listFiles(pages).find((page) => page === asked || page === `${asked}.html`);
      if (!name) return c.notFound();
      return sendFile(c, name, readBytes(path.join(pages, name)), { "Cache-Control": "no-cache" });
    });
}

/** The game's last save now, and each one as it comes. */
function streamSaves(c: Context, game: WatchedGame): Response {
  return streamSSE(c, async (stream) => {
    const tell = () => stream.writeSSE({ data: game.lastSave });
    game.listeners.add(tell);
    void tell();
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    game.listeners.delete(tell);
  });
}

/** Port 0 is any free one. */
export async function startPreview(
  folders: string[],
  port: number,
  withTools: boolean,
): Promise<Server> {
  const games: WatchedGame[] = [];
  const referee = await crearArbitro({
    juegos: [],
    base: ":memory:",
    alFallar: ({ mensaje }) => warn(mensaje),
  });
  /** A new room gets each game as it is now. */
  const seat: Sockets["upgrade"] = async (request, socket, head) => {
    if (!OWN_HOST.test(request.headers.host ?? "")) return false;
    for (const game of await Promise.all(games.map((watched) => watched.current()))) {
      if (typeof game !== "string" && game.entry.jugadores > 1)
        referee.poner(JSON.parse(game.bundle));
    }
    return referee.atender(request, socket, head);
  };
  const release = () => Promise.all([referee.cerrar(), ...games.map((game) => game.close())]);
  const server = await startServer(previewApp(games, withTools), { upgrade: seat, release }, port);
  // Only now, so that a busy port leaves nothing being watched.
  games.push(...folders.map((folder) => new WatchedGame(folder)));
  await Promise.all(games.map((game) => game.watching));
  // The terminal hears of a broken game at once, not when a page first asks for it.
  for (const game of games) void game.current();
  return server;
}
