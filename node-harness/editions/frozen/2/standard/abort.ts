import { install } from "./install.ts";

const reasons = new WeakMap<Signal, unknown>();

function abort(
  signal: Signal,
  reason: unknown = new DOMException("This operation was aborted", "AbortError"),
): void {
  if (signal.aborted) return;
  reasons.set(signal, reason);
  signal.dispatchEvent(new Event("abort"));
}

class Signal extends EventTarget implements AbortSignal {
  onabort: ((event: Event) => void) | null = null;

  constructor() {
    super();
    this.addEventListener("abort", (event) => this.onabort?.(event));
  }

  get aborted(): boolean {
    return reasons.has(this);
  }

  get reason(): unknown {
    return reasons.get(this);
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason;
  }

  static abort(reason?: unknown): Signal {
    const signal = new Signal();
    abort(signal, reason);
    return signal;
  }

  static timeout(ms: number): Signal {
    const signal = new Signal();
    setTimeout(
      () => abort(signal, new DOMException("The operation timed out", "TimeoutError")),
      ms,
    );
    return signal;
  }

  static any(sources: Iterable<AbortSignal>): Signal {
    const signal = new Signal();
    for (const source of sources) {
      if (source.aborted) abort(signal, source.reason);
      source.addEventListener("abort", () => abort(signal, source.reason), { signal });
    }
    return signal;
  }
}

class Controller implements AbortController {
  readonly signal = new Signal();

  abort(reason?: unknown): void {
    abort(this.signal, reason);
  }
}

install({ AbortController: Controller, AbortSignal: Signal });
