// The wasm core in a Worker of a real page. The links to one kind of browser share one page, which
// opens with the first of them and closes with the last.

import { compilerMode } from "../../../runtime/host/library/compiler.ts";
import { explain, words } from "../../../runtime/host/words/command.ts";
import { messageOf } from "../../errors/errors.ts";
import { onInterrupt } from "../../terminal/interrupt.ts";
import { builtFile, type Connect, type Link, type LinkEvents, type WasmModule } from "../link.ts";
import { READY } from "../serve.ts";
import { type Launch, launchChromium, launchFirefox, launchWebkit } from "./launchers.ts";
import type { Order, PageEvent } from "./messages.ts";
import { startPageServer } from "./page-server.ts";

const START_SECONDS = 120;

class Page {
  private readonly workers = new Map<number, LinkEvents>();
  private readonly server = startPageServer(
    (event) => this.dispatch(event),
    () => this.fail(words().engines.pageCrashed),
  );
  private readonly browser: Promise<(() => Promise<void>) | undefined>;
  private nextId = 1;
  usable = true;

  constructor(launch: Launch) {
    this.browser = this.server
      .then(({ url }) => launch(url, (cause) => this.fail(cause)))
      .catch((error) => void this.fail(messageOf(error)));
  }

  async link(events: LinkEvents, module: WasmModule): Promise<Link> {
    const id = this.nextId++;
    const close = () => this.release(id);
    const late = setTimeout(
      () => this.fail(words().engines.slowStart(START_SECONDS)),
      START_SECONDS * 1000,
    );
    const forget = onInterrupt(() => this.fail(explain("interrumpido").mensaje));
    try {
      await new Promise<void>((resolve, reject) => {
        this.workers.set(id, {
          onLine: (line) => line === READY && resolve(),
          onEnd: (cause) => reject(new Error(cause)),
        });
        this.order({ id, start: module, compiler: compilerMode() });
      });
    } catch (error) {
      await close();
      throw error;
    } finally {
      clearTimeout(late);
      forget();
    }
    this.workers.set(id, events);
    return { send: (line) => this.order({ id, line }), close };
  }

  private order(order: Order): void {
    void this.server.then((server) => server.order(order));
  }

  private dispatch(event: PageEvent): void {
    const events = this.workers.get(event.id);
    if ("line" in event) events?.onLine(event.line);
    else events?.onEnd(event.end || words().engines.noWorker);
  }

  private fail(cause: string): void {
    this.usable = false;
    for (const events of [...this.workers.values()]) events.onEnd(cause);
  }

  private async release(id: number): Promise<void> {
    if (!this.workers.delete(id)) return;
    if (this.workers.size > 0) return this.order({ id, stop: true });
    this.usable = false;
    await (await this.browser)?.();
    await (await this.server).close();
  }
}

function browserConnector(launch: Launch): Connect {
  let page: Page | undefined;
  return async (events, module) => {
    builtFile(`build/wasm/${module}.wasm`);
    if (!page?.usable) page = new Page(launch);
    return page.link(events, module);
  };
}

export const connectChromium = browserConnector(launchChromium);
export const connectFirefox = browserConnector(launchFirefox);
export const connectWebkit = browserConnector(launchWebkit);
