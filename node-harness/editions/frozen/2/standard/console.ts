// The rest of the Console standard, over the three levels that the room has.

import { install } from "./install.ts";

const room = console;
const counts = new Map<string, number>();
const timers = new Map<string, number>();
let depth = 0;

const indented =
  (level: "log" | "warn" | "error") =>
  (...values: unknown[]) =>
    depth > 0 ? room[level](" ".repeat(2 * depth - 1), ...values) : room[level](...values);
const [log, warn, error] = [indented("log"), indented("warn"), indented("error")];

function group(...label: unknown[]): void {
  if (label.length > 0) log(...label);
  depth++;
}

function timeLog(label = "default", ...values: unknown[]): void {
  const start = timers.get(label);
  if (start === undefined) warn(`falta console.time("${label}")`);
  else log(`${label}: ${(performance.now() - start).toFixed(1)} ms`, ...values);
}

const whole: Partial<Console> = {
  log,
  info: log,
  debug: log,
  warn,
  error,
  dir: (value) => log(value),
  assert(condition: unknown, ...values: unknown[]) {
    if (!condition) error(values.length > 0 ? "Assertion failed:" : "Assertion failed", ...values);
  },
  table(rows) {
    if (typeof rows !== "object" || rows === null) return log(rows);
    for (const [key, row] of rows instanceof Map ? rows : Object.entries(rows)) log(`${key}:`, row);
  },
  trace: (...values) => log("Trace:", ...values, `\n${new Error().stack}`),
  count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  },
  countReset: (label = "default") => void counts.delete(label),
  group,
  groupCollapsed: group,
  groupEnd() {
    depth = Math.max(0, depth - 1);
  },
  clear() {
    depth = 0;
  },
  time: (label = "default") => void timers.set(label, performance.now()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    timers.delete(label);
  },
};

install({ console: whole });
