// The page: it asks the command for orders, passes them to its Workers and posts back what they say.

import type { Order, PageEvent, WorkerEvent } from "./messages.ts";

const workers = new Map<number, Worker>();
const outbox: PageEvent[] = [];
let posting = false;

/** One request at a time, so that events arrive in order. */
async function report(event: PageEvent): Promise<void> {
  outbox.push(event);
  if (posting) return;
  posting = true;
  while (outbox.length > 0) {
    await fetch("events", { method: "POST", body: JSON.stringify(outbox.splice(0)) });
  }
  posting = false;
}

function obey(order: Order): void {
  const { id } = order;
  if ("start" in order) {
    const worker = new Worker(`${order.start}.js`, { type: "module", name: order.start });
    worker.onmessage = ({ data }: MessageEvent<WorkerEvent>) => report({ id, ...data });
    worker.onerror = (event) => report({ id, end: event.message ?? "el Worker no carga" });
    workers.set(id, worker);
  } else if ("line" in order) {
    workers.get(id)?.postMessage(order.line);
  } else {
    workers.get(id)?.terminate();
    workers.delete(id);
  }
}

for (;;) {
  const orders: Order[] = await (await fetch("orders", { method: "POST" })).json();
  orders.forEach(obey);
}
