import { Event, EventTarget, setErrorHandler } from "event-target-shim";
import { install } from "./install.ts";

class CustomEvent extends Event {
  readonly detail: unknown;

  constructor(type: string, options: Event.EventInit & { detail?: unknown } = {}) {
    super(type, options);
    this.detail = options.detail ?? null;
  }
}

// As in a browser, the other listeners still run and the error counts as uncaught.
setErrorHandler((error) =>
  queueMicrotask(() => {
    throw error;
  }),
);

install({ CustomEvent, Event, EventTarget });
