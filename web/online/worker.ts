// The Worker in which an online match runs.

import type { Entrada, Paquete } from "../../runtime/host/contract/types.ts";
import type { Identity, Order } from "../../runtime/host/online/peer/peer.ts";
import { loadEngine } from "../match/engine.ts";
import { expose } from "../match/rpc.ts";
import type { News } from "./messages.ts";
import { Session } from "./session.ts";

const engine = loadEngine();
let session: Session | undefined;

const calls = {
  /** `address` is the room's WebSocket. It may be called again once a session has been refused. */
  async open(bundle: Paquete, address: string, identity: Identity, tell: (news: News) => void) {
    session = new Session((await engine).abrir(bundle), address, identity, tell);
  },
  /** A refresh at `time` on the page's clock, and what was pressed in each frame since the last. */
  refresh: (time: number, inputs: Entrada[]) => session?.refresh(time, inputs),
  /** A hidden page is sent no scenes, and a game of turns waits for it. */
  hide(hidden: boolean) {
    if (!session || session.hidden === hidden) return;
    session.hidden = hidden;
    session.peer.order("away", hidden);
  },
  order: (...order: Order) => session?.peer.order(...order),
  /** Milliseconds added to the round trip, for the preview. */
  setLag(lag: number) {
    if (!session) return;
    session.line.lag = lag;
    session.peer.clock.forget();
  },
};

export type RoomCalls = typeof calls;
expose(calls);
