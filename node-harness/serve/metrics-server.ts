// Prometheus's metrics, on a port of their own so that no proxy of the site can publish them.

import type { Arbitro } from "../../runtime/host/node/refereeing.ts";
import { words } from "../../runtime/host/words/command.ts";
import { readOnlyApp } from "../http/app.ts";
import { type Server, startServer } from "../http/server.ts";
import type { Place } from "./game-server.ts";
import type { RecordingsFolder } from "./recordings-folder.ts";

export const METRICS_PATH = "metrics";

export async function startMetricsServer(
  { host, port }: Place,
  referee: Arbitro,
  recordings: RecordingsFolder,
): Promise<Server> {
  const { collectDefaultMetrics, Gauge, Registry } = await import("prom-client");
  const register = new Registry();
  collectDefaultMetrics({ register });
  const help = words("en").site.diskMetric;
  const disk = new Gauge({ name: "greengames_disk_free_bytes", help, registers: [register] });
  const app = readOnlyApp({}).get(`/${METRICS_PATH}`, async (c) => {
    disk.set(recordings.freeBytes);
    const text = [await referee.metricas(), await register.metrics()].join("\n");
    return c.text(text, 200, { "Content-Type": register.contentType });
  });
  return startServer(app, undefined, port, host);
}
