// The server behind `greengames ver`: the built pages and the games, to this machine only.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { lookup } from "mrmime";
import sirv from "sirv";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { CONTENT_SECURITY_POLICY } from "../../runtime/host/contract/page-policy.ts";
import { crearArbitro } from "../../runtime/host/node/create-referee.ts";
import { messageOf } from "../errors/errors.ts";
import { readResource } from "../files/aseprite/pictures.ts";
import { RESOURCES_FOLDER } from "../manifest/resources.ts";
import { warn } from "../terminal/output.ts";
import { CATALOGUE_FILE, EARLIER_FOLDER, GAMES_FOLDER, pagesFolder } from "./layout.ts";
import { LOOPBACK, listen, refuseUpgrade } from "./listen.ts";
import { WatchedGame } from "./watched-game.ts";

/** Another site could point its own name at this machine, and so read the game's sources. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

export interface Preview {
  /** Ends in a slash. */
  address: string;
  close(): Promise<void>;
}

function send(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  type = "text/plain; charset=utf-8",
): void {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

const notFound = (response: ServerResponse) => send(response, 404, "No existe.");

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

/** Only what the bundle lists is served, so no address can name another file. */
async function serveGame(
  watched: WatchedGame | undefined,
  parts: string[],
  response: ServerResponse,
): Promise<void> {
  const game = await watched?.current();
  if (game === undefined) return notFound(response);
  if (typeof game === "string") return send(response, 422, game);
  const [first, ...rest] = parts;
  // Any identity gets the newest bundle: a save may come between the catalogue and this request.
  if (rest.length === 0 && /^[0-9a-f]+\.json$/.test(first ?? ""))
    return send(response, 200, game.bundle, "application/json");
  const name = rest.join("/");
  const file = first === RESOURCES_FOLDER ? game.resources.get(name) : undefined;
  if (!file) return notFound(response);
  send(response, 200, readResource(file, Infinity), lookup(name) ?? "application/octet-stream");
}

async function serveEarlier(games: WatchedGame[], file: string, response: ServerResponse) {
  for (const watched of games) {
    const game = await watched.current();
    const content = typeof game === "string" ? undefined : game.earlier?.files.get(file);
    if (content) return send(response, 200, content, lookup(file) ?? "application/octet-stream");
  }
  notFound(response);
}

/** Server-sent events: the game's last save now, and each one as it comes. */
function streamSaves(game: WatchedGame, response: ServerResponse): void {
  const tell = () => response.write(`data: ${game.lastSave}\n\n`);
  response.writeHead(200, { "Content-Type": "text/event-stream" });
  response.on("close", () => game.listeners.delete(tell));
  game.listeners.add(tell);
  tell();
}

/** Port 0 is any free one. */
export async function startPreview(
  folders: string[],
  port: number,
  withTools: boolean,
): Promise<Preview> {
  const pages = sirv(pagesFolder(), { dev: true, etag: true });
  const server = createServer();
  const address = await listen(server, LOOPBACK, port);
  const referee = await crearArbitro({ juegos: [], alFallar: ({ mensaje }) => warn(mensaje) });

  const games = folders.map((folder) => new WatchedGame(folder));

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!OWN_HOST.test(request.headers.host ?? ""))
      return send(response, 403, `Abre la vista previa en ${LOOPBACK}.`);
    if (request.method !== "GET" && request.method !== "HEAD")
      return send(response, 405, "Solo se puede leer.");
    response.setHeader("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    const [, first, name, ...rest] = (request.url?.split("?")[0] ?? "")
      .split("/")
      .map(decodeURIComponent);
    const game = games.find((candidate) => candidate.name === name);
    if (first === GAMES_FOLDER) return serveGame(game, rest, response);
    if (first === EARLIER_FOLDER)
      return serveEarlier(games, [first, name, ...rest].join("/"), response);
    if (first === CATALOGUE_FILE)
      return send(
        response,
        200,
        JSON.stringify(await catalogueOf(games, withTools)),
        "application/json",
      );
    if (first === "cambios" && game) return streamSaves(game, response);
    // No page needs ranges, and sirv throws on one that runs backward.
    delete request.headers.range;
    pages(request, response, () => notFound(response));
  }

  server.on("request", (request, response) => {
    route(request, response).catch((error) =>
      send(response, error instanceof URIError ? 400 : 500, messageOf(error)),
    );
  });
  /** A new room gets each game as it is now. Returns whether the referee took the connection. */
  async function seat(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<boolean> {
    if (!OWN_HOST.test(request.headers.host ?? "")) return false;
    for (const game of await Promise.all(games.map((watched) => watched.current()))) {
      if (typeof game !== "string" && game.entry.jugadores > 1)
        referee.poner(JSON.parse(game.bundle));
    }
    return referee.atender(request, socket, head);
  }

  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => {});
    const taken = await seat(request, socket, head).catch((error) => warn(messageOf(error)));
    if (!taken) refuseUpgrade(socket);
  });
  await Promise.all(games.map((game) => game.watching));
  // The terminal hears of a broken game at once, not when a page first asks for it.
  for (const game of games) void game.current();
  return {
    address,
    async close() {
      server.close().closeAllConnections();
      await Promise.all([referee.cerrar(), ...games.map((game) => game.close())]);
    },
  };
}
