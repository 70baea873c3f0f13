// The web's globals that a match has. They behave as in a browser, on the match's clock.

interface Console {
  assert(condition: unknown, ...values: unknown[]): void;
  trace(...values: unknown[]): void;
  count(label?: string): void;
  countReset(label?: string): void;
  clear(): void;
  /** Match time, which stands still within a frame. */
  time(label?: string): void;
  timeLog(label?: string, ...values: unknown[]): void;
  timeEnd(label?: string): void;
}

declare function structuredClone<T>(value: T): T;
declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

interface DOMException extends Error {
  readonly code: number;
}
declare const DOMException: new (message?: string, name?: string) => DOMException;

declare class TextEncoder {
  readonly encoding: "utf-8";
  encode(text?: string): Uint8Array<ArrayBuffer>;
  encodeInto(text: string, into: Uint8Array): { read: number; written: number };
}

/** UTF-8, UTF-16 and the encodings of one byte. */
declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  decode(bytes?: ArrayBuffer | ArrayBufferView, options?: { stream?: boolean }): string;
}

declare class URLSearchParams {
  constructor(from?: string | Iterable<readonly string[]> | Record<string, string>);
  readonly size: number;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  set(name: string, value: string): void;
  sort(): void;
  forEach(fn: (value: string, name: string) => void): void;
  keys(): IterableIterator<string>;
  values(): IterableIterator<string>;
  entries(): IterableIterator<[string, string]>;
  [Symbol.iterator](): IterableIterator<[string, string]>;
}

declare class URL {
  constructor(url: string | URL, base?: string | URL);
  static canParse(url: string | URL, base?: string | URL): boolean;
  static parse(url: string | URL, base?: string | URL): URL | null;
  href: string;
  readonly origin: string;
  protocol: string;
  username: string;
  password: string;
  host: string;
  hostname: string;
  port: string;
  pathname: string;
  search: string;
  readonly searchParams: URLSearchParams;
  hash: string;
  toJSON(): string;
}

declare class Event {
  constructor(type: string, options?: { cancelable?: boolean });
  readonly type: string;
  readonly target: EventTarget | null;
  readonly currentTarget: EventTarget | null;
  readonly cancelable: boolean;
  readonly defaultPrevented: boolean;
  readonly timeStamp: number;
  preventDefault(): void;
  stopPropagation(): void;
  stopImmediatePropagation(): void;
}

// biome-ignore lint/suspicious/noExplicitAny: as in the DOM's types
declare class CustomEvent<Detail = any> extends Event {
  constructor(type: string, options?: { detail?: Detail; cancelable?: boolean });
  readonly detail: Detail;
}

type EventListener<E extends Event = Event> = (event: E) => void;

declare class EventTarget {
  addEventListener<E extends Event>(
    type: string,
    listener: EventListener<E> | { handleEvent: EventListener<E> },
    options?: { once?: boolean; signal?: AbortSignal },
  ): void;
  removeEventListener<E extends Event>(
    type: string,
    listener: EventListener<E> | { handleEvent: EventListener<E> },
  ): void;
  dispatchEvent(event: Event): boolean;
}

declare class AbortSignal extends EventTarget {
  static abort(reason?: unknown): AbortSignal;
  static any(signals: Iterable<AbortSignal>): AbortSignal;
  static timeout(ms: number): AbortSignal;
  readonly aborted: boolean;
  readonly reason: unknown;
  onabort: EventListener | null;
  throwIfAborted(): void;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: unknown): void;
}
