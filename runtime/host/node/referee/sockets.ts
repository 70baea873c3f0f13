// The referee's WebSockets.

import type { IncomingMessage } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Causa } from "../../contract/types.ts";
import { LIMITS } from "../../online/limits.ts";
import { RECEPTION, ROOM_ID, ROOMS_PATH } from "../../online/protocol.ts";
import type { Referee } from "../../online/referee/referee.ts";
import { refusal } from "../../words/library.ts";

/** Unsent bytes at which a connection is sent no more of the match. */
const CONGESTED_BYTES = LIMITS.unsentBytes / 4;
/** How long a peer gets to answer a goodbye, which may come after a whole bundle. */
const CLOSE_MS = 30_000;

/** Where a proxy of the same owner's may be. */
const NEARBY = new BlockList();
for (const range of [
  "127.0.0.0/8",
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "::1/128",
  "fc00::/7",
]) {
  const [network = "", bits] = range.split("/");
  NEARBY.addSubnet(network, Number(bits), isIPv6(network) ? "ipv6" : "ipv4");
}

const isNearby = (address: string) => NEARBY.check(address, isIPv6(address) ? "ipv6" : "ipv4");

/** Only a nearby proxy is believed, and only in what it added itself. */
function visitorOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "")
    .split(",")
    .at(-1)
    ?.trim();
  return (isNearby(remoteAddress) && forwarded) || remoteAddress;
}

export class Sockets {
  readonly #referee: Referee;
  readonly #origins: string[];
  readonly #onRefusal: (why: Causa) => void;
  readonly #server: WebSocketServer;

  constructor(referee: Referee, origins: string[], onRefusal: (why: Causa) => void) {
    this.#referee = referee;
    this.#origins = origins;
    this.#onRefusal = onRefusal;
    const settings = { noServer: true, maxPayload: LIMITS.messageBytes, closeTimeout: CLOSE_MS };
    // A ping is answered here, once it has been counted against the limits.
    this.#server = new WebSocketServer({ ...settings, autoPong: false });
  }

  /** Returns whether the request's path is one of the referee's. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer, account?: string): boolean {
    const [folder, room = ""] = (request.url?.split("?")[0] ?? "").split("/").slice(-2);
    if (folder !== ROOMS_PATH || !(room === RECEPTION || ROOM_ID.test(room))) return false;
    this.#server.handleUpgrade(request, socket, head, (webSocket) =>
      this.#accept(webSocket, room, request, account),
    );
    return true;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
  }

  /** A program sends no origin, and a page cannot hide or change its own. */
  #admits({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.#origins.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
  }

  #accept(socket: WebSocket, room: string, request: IncomingMessage, account?: string): void {
    const unlessClogged = (send: () => void) =>
      socket.bufferedAmount > LIMITS.unsentBytes ? socket.terminate() : send();
    const address = visitorOf(request);
    const connection = this.#referee.connect(
      room,
      {
        account,
        address,
        isRemote: !isNearby(address),
        send: (message) => unlessClogged(() => socket.send(message)),
        close: (why) => {
          if (why) this.#onRefusal(why);
          socket.close();
        },
        congested: () => socket.bufferedAmount > CONGESTED_BYTES,
      },
      performance.now(),
    );
    socket.on("message", (data) => connection.receive(data.toString(), performance.now()));
    socket.on("ping", (data) => {
      if (connection.charge(data.length, performance.now())) unlessClogged(() => socket.pong(data));
    });
    // After an error, such as a message that is too large, `ws` closes the connection.
    for (const event of ["error", "close"])
      socket.on(event, () => connection.end(performance.now()));
    // Refused only now, since a page cannot read why a handshake failed.
    if (this.#admits(request)) return;
    const why = refusal("origen-no-admitido", { origen: request.headers.origin ?? "" });
    connection.end(performance.now(), why);
  }
}
