// The worker in which an online match runs.

import { loadEngine } from "../match/engine.ts";
import { reasonOf } from "../site/problem.ts";
import type { News, Order, Orders } from "./messages.ts";
import { Session } from "./session.ts";

const tell = (news: News) => self.postMessage(news);
const engine = loadEngine();
let session: Session | undefined;

const orders: Omit<Orders, "open"> = {
  refresh: (time, inputs) => session?.refresh(time, inputs),
  hide(hidden) {
    if (session) session.hidden = hidden;
  },
  rename: (name) => session?.peer.rename(name),
  setReady: (...choices) => session?.peer.setReady(...choices),
  setLag(lag) {
    if (!session) return;
    session.line.lag = lag;
    session.peer.clock.forget();
  },
  leave: () => session?.peer.leave(),
};

self.addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  try {
    const motor = await engine;
    if (order[0] === "open") session = new Session(motor.abrir(order[1]), order[2], order[3], tell);
    else Reflect.apply(orders[order[0]], undefined, order.slice(1));
  } catch (error) {
    const nothing = { room: null, connected: false, failures: 0, roundTrip: null, match: null };
    const status = { ...nothing, failure: reasonOf(error) };
    tell({ answers: true, scenes: [], effects: [], share: 1, status });
  }
});
