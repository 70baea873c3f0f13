// The rest of the Console standard, over what the room has.

import { install } from "./install.ts";

const { log, info, debug, warn, error, dir, table, group, groupCollapsed, groupEnd } = console;
const counts = new Map<string, number>();
const timers = new Map<string, number>();

/** A first text stays first, since it may be a format for the rest. */
function titled(title: string, values: unknown[]): unknown[] {
  if (values.length === 0) return [title];
  const [first, ...rest] = values;
  return typeof first === "string" ? [`${title}: ${first}`, ...rest] : [`${title}:`, ...values];
}

function timeLog(label = "default", ...values: unknown[]): void {
  const start = timers.get(label);
  if (start === undefined) warn(`falta console.time("${label}")`);
  else log("%s: %s ms", label, (performance.now() - start).toFixed(1), ...values);
}

const whole: Partial<Console> = {
  log,
  info,
  debug,
  warn,
  error,
  dir,
  table,
  group,
  groupCollapsed,
  groupEnd,
  assert(condition: unknown, ...values: unknown[]) {
    if (!condition) error(...titled("Assertion failed", values));
  },
  trace: (...values) => log(...titled("Trace", values), `\n${new Error().stack}`),
  count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  },
  countReset: (label = "default") => void counts.delete(label),
  clear() {},
  time: (label = "default") => void timers.set(label, performance.now()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    timers.delete(label);
  },
};

install({ console: whole });
