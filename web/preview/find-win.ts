// "Buscar la victoria desde aquí": the explorer, from the frame that is on the screen.

import {
  DEFAULT_EXPLORED_FRAMES,
  type Exploracion,
  type ExploreRequest,
  type GoOnRequest,
} from "../../runtime/host/contract/exploration.ts";
import type { OpenRequest } from "../../runtime/host/contract/protocol.ts";
import type { LocalSource } from "../player/local-source.ts";
import { tableOf } from "../player/play.ts";
import { reasonOf } from "../site/problem.ts";
import { ToolsLink } from "../tools/tools-link.ts";
import { button, h, panel, setText } from "../ui/dom.ts";
import { reasonText, scoreText, words } from "../words/words.ts";

const SLICE = { tipo: "explorar", ms: 300 } as const;

export function findWin(local: LocalSource, signal: AbortSignal): HTMLElement {
  const { controller } = local;
  const { preview } = words;
  const status = h("p", { class: "dim hint", role: "status" }, preview.findWinHint);
  const progress = h("progress", {
    class: "search",
    max: DEFAULT_EXPLORED_FRAMES,
    "aria-label": preview.searching,
  });
  const toggle = button({ class: "button" }, () => (search ? stop(preview.findWinHint) : start()));
  /** The one under way. */
  let search: ToolsLink | undefined;

  function refresh(): void {
    setText(toggle, search ? preview.stopSearch : preview.findWin);
    toggle.disabled = !search && controller.match?.ending !== null;
    progress.hidden = !search;
  }

  function stop(text: string): void {
    search?.close();
    search = undefined;
    setText(status, text);
    refresh();
  }

  async function explore(tools: ToolsLink): Promise<void> {
    const match = await controller.halt();
    const frame = match.target ?? match.frame;
    const desde = await match.recording();
    if (search !== tools) return;
    const ask = tools.ask.bind(tools)<Exploracion>;
    await ask({ tipo: "abrir", paquete: JSON.stringify(match.bundle) } satisfies OpenRequest);
    const goal = { cuadros: DEFAULT_EXPLORED_FRAMES, hastaGanar: true };
    let found = await ask({ ...SLICE, ...goal, desde, cuadro: frame } satisfies ExploreRequest);
    while (!found.terminada) {
      progress.value = found.cuadros;
      found = await ask({ ...SLICE, seguir: true } satisfies GoOnRequest);
    }
    const grabacion = found.hallazgos.find(({ tipo }) => tipo === "victoria")?.grabacion;
    stop(preview[grabacion ? "winFound" : "noWinFound"](scoreText(found.cuadros)));
    if (!grabacion) return;
    const play = { ...tableOf(match.play), driver: "recording", grabacion } as const;
    await controller.begin(match.bundle, { play, frame, phase: "running" });
  }

  function start(): void {
    controller.pause();
    const tools = new ToolsLink("explorador-ausente");
    search = tools;
    progress.value = 0;
    setText(status, preview.searching);
    refresh();
    explore(tools).catch((error) => search === tools && stop(reasonText(reasonOf(error))));
  }

  // What it found would no longer start from what is on the screen.
  local.on("change", signal, () => {
    const movedOn = controller.phase === "loading" || controller.phase === "running";
    if (search && movedOn) stop(preview.findWinHint);
    refresh();
  });
  signal.addEventListener("abort", () => stop(""));
  refresh();
  return panel(preview.explorer, toggle, progress, status);
}
