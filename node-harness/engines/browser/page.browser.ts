// The page: it passes the command's orders to its Workers, and sends back what they say.

import type { Order, PageEvent, WorkerEvent } from "./messages.ts";

const workers = new Map<number, Worker>();
const command = new WebSocket(location.href.replace(/^http/, "ws"));
const report = (event: PageEvent) => command.send(JSON.stringify(event));

function obey(order: Order): void {
  const { id } = order;
  if ("start" in order) {
    const worker = new Worker(`${order.start}.js?${order.compiler}`, {
      type: "module",
      name: order.start,
    });
    worker.onmessage = ({ data }: MessageEvent<WorkerEvent>) => report({ id, ...data });
    worker.onerror = (event) => report({ id, end: event.message ?? "" });
    workers.set(id, worker);
  } else if ("line" in order) {
    workers.get(id)?.postMessage(order.line);
  } else {
    workers.get(id)?.terminate();
    workers.delete(id);
  }
}

command.onmessage = ({ data }) => obey(JSON.parse(data));
