// A game's page: the player, the choice of the next match, and the best scores.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { legend } from "../input/legend.ts";
import { playOnline } from "../online/address.ts";
import { action } from "../player/card.ts";
import { LocalSource } from "../player/local-source.ts";
import type { Wanted } from "../player/play.ts";
import { gameAddress, linkTo } from "../site/address.ts";
import { recallAny, remember } from "../site/storage.ts";
import { button, fill, h, refill } from "../ui/dom.ts";
import { part } from "../ui/page.ts";
import { asked, words } from "../words/words.ts";
import { ghostActions } from "./ghosts.ts";
import { linkedRecording } from "./linked-recording.ts";
import { loadAndMirror } from "./match-address.ts";
import { matchForm } from "./match-form.ts";
import { openMatches } from "./open-matches.ts";
import { scorePanel } from "./score-panel.ts";

function eraseButton(local: LocalSource, signal: AbortSignal): HTMLElement {
  const { stage } = local;
  const erase = () => {
    if (!stage.game || !confirm(words.portal.confirmErase)) return;
    for (const key of stage.game.progressKeys) remember(key, undefined);
    void local.restart();
  };
  const element = button({ class: "button small" }, erase, words.portal.erase);
  const refresh = () => {
    element.hidden = !stage.game || recallAny(stage.game.progressKeys) === undefined;
  };
  for (const name of ["listo", "guardado"] as const) local.on(name, signal, refresh);
  refresh();
  return element;
}

function onlineActions({ controller, stage }: LocalSource, catalogue: Catalogo, name: string) {
  if (!stage.game?.online || controller.driver !== "person") return [];
  const { online } = stage.words;
  const allSeats = () => location.assign(gameAddress(name, { asientos: "todos" }));
  return [
    ...playOnline(name, controller.playing?.dificultad, stage.words),
    ...(catalogue.previa?.herramientas ? [action("film", online.allSeats, allSeats)] : []),
  ];
}

function waysOut({ juegos }: Catalogo): HTMLElement[] {
  const kind = "quiet way-out";
  const toShelf = () => location.assign(linkTo("./"));
  const toScores = () => part("scores").scrollIntoView({ block: "center" });
  return [
    ...(juegos.length > 1 ? [action("left", words.site.games, toShelf, kind)] : []),
    action("trophy", words.portal.scores, toScores, kind),
  ];
}

/** The cards' own actions, while a recording plays and for a game that has no start card. */
function sideActions(local: LocalSource, signal: AbortSignal): HTMLElement {
  const row = h("div", { class: "actions", hidden: true });
  local.on("change", signal, () => {
    const { driver, phase, match } = local.controller;
    const cardless = driver === "recording" || local.stage.manifest?.pagina?.inicio === false;
    const wanted = match && cardless && phase !== "ended" && phase !== "ready";
    const actions = (wanted && local.settings.actions?.("start")) || [];
    refill(row, ...actions);
    row.hidden = actions.length === 0;
  });
  return row;
}

/** The game's title and its controls, which a save in the preview may change. */
function aboutGame(local: LocalSource, name: string, signal: AbortSignal) {
  const about = h("header", {}, h("h1", {}, name));
  const controls = h("section", { class: "panel", hidden: true });
  let shown: unknown;
  local.on("change", signal, () => {
    const { manifest } = local.stage;
    if (!manifest || manifest === shown) return;
    shown = manifest;
    const { titulo, descripcion } = manifest;
    document.title = `${titulo} · Green Games`;
    fill(about, h("h1", {}, titulo), descripcion && h("p", { class: "dim" }, descripcion));
    fill(controls, h("h2", {}, words.portal.controls), legend(manifest));
    controls.hidden = false;
  });
  return { about, controls };
}

function keepInView(local: LocalSource, signal: AbortSignal): void {
  const { element, root } = local.stage;
  const bringIntoView = () => element.scrollIntoView({ block: "nearest" });
  // Turning a phone changes the width. Its keyboard changes only the height, and may be for the form.
  let width = innerWidth;
  const onResize = () => {
    if (innerWidth !== width) bringIntoView();
    width = innerWidth;
  };
  window.addEventListener("resize", onResize, { signal });
  let shownPhase = "";
  local.on("change", signal, () => {
    const { phase } = local.controller;
    // An author who is reading the log stays there, and so does whoever is typing a seed.
    const reading = local.settings.preview && !root.matches(".floating");
    const typing = document.activeElement?.matches('[type="text"]');
    // A tool that pauses the match is not scrolled away by that.
    const inspecting = phase !== "running" && document.querySelector("[data-pauses]:not([hidden])");
    if (phase !== shownPhase && !reading && !typing && !inspecting) bringIntoView();
    shownPhase = phase;
  });
}

/** Fills `view`. All but the player is made anew for another language, so the match goes on. */
export async function showGame(view: Element, catalogue: Catalogo, name: string, wanted: Wanted) {
  const { competicion, previa } = catalogue;
  const preview = previa?.herramientas;
  const actions = () => [...onlineActions(local, catalogue, name), ...ghostActions(local)];
  const local: LocalSource = new LocalSource({
    ownsPage: true,
    preview,
    actions,
    waysOut: () => waysOut(catalogue),
  });
  const lifetime = new AbortController();
  const panelsOf =
    preview && (await import("../preview/panels.ts")).previewPanels(local, name, lifetime.signal);
  const linked = previa && (await linkedRecording());
  const { element, attention } = local.stage;
  const side = h("aside");
  fill(view, h("div", { class: "table" }, h("div", {}, element), side));
  keepInView(local, lifetime.signal);

  let wording = new AbortController();
  function surround(): void {
    wording.abort();
    wording = new AbortController();
    const { signal } = wording;
    const { below = [], beside = [] } = panelsOf ? panelsOf(signal) : {};
    const { about, controls } = aboutGame(local, name, signal);
    while (element.nextSibling) element.nextSibling.remove();
    element.after(...below);
    fill(
      side,
      about,
      openMatches(catalogue, signal, name),
      sideActions(local, signal),
      matchForm(local, competicion, signal),
      ...beside,
      controls,
      scorePanel(local, signal),
      eraseButton(local, signal),
    );
  }

  surround();
  loadAndMirror(local, { ...wanted, juego: name, idioma: asked }, linked);
  attention.take();
  return {
    reword() {
      surround();
      local.speak(asked);
    },
    close() {
      wording.abort();
      lifetime.abort();
      local.destroy();
    },
  };
}
