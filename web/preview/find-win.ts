// "Buscar la victoria desde aquí": the explorer, from the frame that is on the screen.

import { DEFAULT_EXPLORED_FRAMES } from "../../runtime/host/contract/exploration.ts";
import type { Player } from "../player/player.ts";
import { problem, type Reason, reasonOf } from "../site/problem.ts";
import { button, h, setText } from "../ui/dom.ts";
import { reasonText, scoreText, words } from "../words/words.ts";
import type { SearchNews, SearchOrder } from "./search-worker.ts";

export function findWin(player: Player, signal: AbortSignal): HTMLElement {
  const { controller } = player;
  const status = h("p", { class: "dim hint", role: "status" }, words.preview.findWinHint);
  const progress = h("progress", {
    class: "search",
    max: DEFAULT_EXPLORED_FRAMES,
    "aria-label": words.preview.searching,
  });
  const toggle = button({ class: "button" }, () =>
    search ? stop(words.preview.findWinHint) : start(),
  );
  /** The one under way, and the frame that it began from. */
  let search: { worker: Worker; frame: number } | undefined;

  function refresh(): void {
    setText(toggle, search ? words.preview.stopSearch : words.preview.findWin);
    toggle.disabled = !search && (!controller.open || controller.ending !== null);
    progress.hidden = !search;
  }

  function stop(text: string): void {
    search?.worker.terminate();
    search = undefined;
    setText(status, text);
    refresh();
  }
  const fail = (reason: Reason) => stop(reasonText(reason));

  function hear(news: SearchNews, frame: number): void {
    if ("rechazo" in news) fail(news.rechazo);
    else if (news.terminada) finish(news.victoria, scoreText(news.cuadros), frame);
    else progress.value = news.cuadros;
  }

  function finish(grabacion: string | undefined, spent: string, frame: number): void {
    stop(words.preview[grabacion ? "winFound" : "noWinFound"](spent));
    if (!grabacion || !player.game) return;
    const options = { grabacion, medir: controller.options.medir };
    void controller.begin(player.game.bundle, { options, frame, phase: "running" });
  }

  async function start(): Promise<void> {
    controller.pause();
    const worker = new Worker(new URL("./search-worker.ts", import.meta.url), { type: "module" });
    const own = { worker, frame: controller.target ?? controller.frame };
    search = own;
    progress.value = 0;
    setText(status, words.preview.searching);
    refresh();
    worker.addEventListener("message", ({ data }) => search === own && hear(data, own.frame));
    worker.addEventListener("error", () =>
      fail(problem("MOTOR_AUSENTE", "explorador-ausente").reason),
    );
    try {
      const desde = await controller.recording();
      const order: SearchOrder = {
        paquete: JSON.stringify(player.game?.bundle),
        desde,
        cuadro: own.frame,
      };
      worker.postMessage(order);
    } catch (error) {
      fail(reasonOf(error));
    }
  }

  // What it found would no longer start from what is on the screen.
  player.addEventListener("change", () => {
    if (search && (controller.phase === "loading" || controller.phase === "running")) {
      stop(words.preview.findWinHint);
    }
    refresh();
  });
  signal.addEventListener("abort", () => stop(""));
  refresh();
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, words.preview.explorer),
    toggle,
    progress,
    status,
  );
}
