// A game's page: the player, the choice of the next match, and the best scores.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { legend } from "../input/legend.ts";
import { pageAddress, playOnline } from "../online/address.ts";
import { action } from "../player/card.ts";
import type { Opening } from "../player/controller.ts";
import { Player } from "../player/player.ts";
import { matchQuery, type OpcionesDeReproductor } from "../site/options.ts";
import { recallAny, remember } from "../site/storage.ts";
import { button, fill, h } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { asked, clockText, scoreText, words } from "../words/words.ts";
import { choices } from "./choices.ts";
import { ghostActions, keepGhost } from "./ghosts.ts";
import { addScore, bestScores, type Scored } from "./scores.ts";

function scoreTable(game: Scored, dificultad: Dificultad, competition: boolean): Node[] {
  const rows = bestScores(game, dificultad).map(({ puntaje, resultado, semilla, cuadros }) => {
    const link = h(
      "a",
      { href: matchQuery(game.nombre, { semilla, dificultad }) },
      String(semilla),
    );
    const cells = [
      scoreText(puntaje),
      words.outcomes[resultado],
      cuadros === undefined ? "–" : clockText(cuadros),
      competition ? String(semilla) : link,
    ];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  });
  const titles = [words.portal.score, words.portal.ending, words.screens.time, words.seed];
  const head = h("tr", {}, ...titles.map((title) => h("th", {}, title)));
  return [
    h("h2", {}, words.portal.bestMatches(words.difficulties[dificultad])),
    rows.length > 0
      ? h("table", { class: "scores" }, head, ...rows)
      : h("p", { class: "dim" }, words.portal.noMatches),
  ];
}

function scorePanel(player: Player, competition: boolean): HTMLElement {
  const panel = h("section", { class: "panel", hidden: true });
  const scored = () =>
    player.game && { ...player.game.bundle.manifiesto, nombre: player.game.bundle.nombre };
  const show = (difficulty: Dificultad) => {
    const game = scored();
    if (game) fill(panel, ...scoreTable(game, difficulty, competition));
    panel.hidden = !game;
  };
  player.addEventListener("listo", ({ detail }) => show(detail.dificultad));
  player.addEventListener(
    "fin",
    ({ detail: { asistida, dificultad, semilla, partida, grabacion } }) => {
      const { puntaje, resultado, cuadros } = partida;
      const game = scored();
      const counts = game && !asistida && resultado && resultado !== "error";
      if (counts && addScore(game, dificultad, { puntaje, semilla, resultado, cuadros })) {
        if (player.game?.bundle.manifiesto.jugadores === 1) keepGhost(game, dificultad, grabacion);
        player.refreshCard();
      }
      show(dificultad);
    },
  );
  return panel;
}

function eraseButton(player: Player): HTMLElement {
  const erase = button(
    { class: "button small", hidden: true },
    () => {
      if (!player.game || !confirm(words.portal.confirmErase)) return;
      for (const key of player.game.progressKeys) remember(key, undefined);
      void player.restart();
    },
    words.portal.erase,
  );
  for (const name of ["listo", "guardado"] as const) {
    player.addEventListener(name, () => {
      erase.hidden = !player.game || recallAny(player.game.progressKeys) === undefined;
    });
  }
  return erase;
}

/** The form that opens another match. The difficulty that it lights is that of the next one. */
function matchForm(
  player: Player,
  name: string,
  options: OpcionesDeReproductor,
  competition: boolean,
) {
  const { form, read, light } = choices(options, competition);
  const bot = { class: "button", name: "bot", value: 1, hidden: true };
  const watch = h("button", bot, icon("bot"), words.portal.watch);
  form.className = "panel";
  form.prepend(h("input", { type: "hidden", name: "juego", value: name }));
  form.append(
    h("div", { class: "actions" }, h("button", { class: "button" }, words.portal.newMatch), watch),
  );
  if (asked) form.append(h("input", { type: "hidden", name: "idioma", value: asked }));
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.type === "radio")) return;
    const { dificultad } = read();
    const { phase, frame } = player.controller;
    const address = new URL(location.href);
    address.searchParams.set("dificultad", dificultad);
    history.replaceState(history.state, "", address);
    if (phase === "ready" && frame === 0) void player.restart({ dificultad });
    else player.amend({ dificultad });
  });
  player.addEventListener("listo", ({ detail }) => {
    watch.hidden = !player.game?.bundle.bot;
    if (!player.controller.reviewing) light(detail.dificultad);
  });
  return form;
}

/** Until a match with a fresh seed ends, a reload opens the same one. Returns that seed, if any. */
function keepSeed(player: Player): number | undefined {
  const keep = (semilla?: number) => history.replaceState({ ...history.state, semilla }, "");
  player.addEventListener("listo", ({ detail }) => {
    if (player.controller.driver === "recording") return;
    keep(detail.semilla);
    if (!player.controller.options.bot) player.amend({ semilla: undefined });
  });
  player.addEventListener("fin", () => keep());
  return history.state?.semilla;
}

function onlineActions({ controller, stage, game }: Player, catalogue: Catalogo, name: string) {
  if (!game?.online || controller.driver !== "person") return [];
  const { online } = stage.words;
  const allSeats = () => location.assign(pageAddress(name, { asientos: "todos" }));
  return [
    playOnline(name, () => controller.difficulty, stage.words),
    ...(catalogue.previa?.herramientas ? [action("film", online.allSeats, allSeats)] : []),
  ];
}

/** The cards' own actions, while a recording plays and for a game that has no start card. */
function sideActions(player: Player): HTMLElement {
  const row = h("div", { class: "actions", hidden: true });
  let shown = "";
  player.addEventListener("change", () => {
    const { driver, phase, open } = player.controller;
    const cardless = driver === "recording" || player.stage.manifest?.pagina?.inicio === false;
    const wanted = open && cardless && phase !== "ended" && phase !== "ready";
    const actions = (wanted && player.settings.actions?.("start")) || [];
    const labels = actions.map(({ textContent }) => textContent).join();
    if (labels !== shown) fill(row, ...actions);
    shown = labels;
    row.hidden = actions.length === 0;
  });
  return row;
}

/** Fills `view`, and returns what empties it again. */
export async function showGame(
  view: Element,
  catalogue: Catalogo,
  name: string,
  options: OpcionesDeReproductor,
  opening?: Opening,
) {
  const { competicion, previa } = catalogue;
  const actions = () => [...onlineActions(player, catalogue, name), ...ghostActions(player)];
  const player: Player = new Player({ ownsPage: true, preview: previa?.herramientas, actions });
  const about = h("header", {}, h("h1", {}, name));
  const controls = h("section", { class: "panel", hidden: true });
  const form = matchForm(player, name, options, competicion);
  const lifetime = new AbortController();
  const bringIntoView = () => player.element.scrollIntoView({ block: "nearest" });
  // Turning a phone changes the width. Its keyboard changes only the height, and may be for the form.
  let width = innerWidth;
  const onResize = () => {
    if (innerWidth !== width) bringIntoView();
    width = innerWidth;
  };
  window.addEventListener("resize", onResize, { signal: lifetime.signal });
  let shownPhase = "";
  player.addEventListener("change", () => {
    const { manifest } = player.stage;
    const { phase } = player.controller;
    // An author who is reading the log stays there.
    const stays = previa?.herramientas && !player.stage.root.matches(".floating");
    if (phase !== shownPhase && !stays) bringIntoView();
    shownPhase = phase;
    if (!manifest || phase !== "loading") return;
    const { titulo, descripcion } = manifest;
    document.title = `${titulo} · Green Games`;
    fill(about, h("h1", {}, titulo), descripcion && h("p", { class: "dim" }, descripcion));
    fill(controls, h("h2", {}, words.portal.controls), legend(manifest));
    controls.hidden = false;
  });

  const main = h("div", {}, player.element);
  const scores = scorePanel(player, competicion);
  const side = h(
    "aside",
    {},
    about,
    sideActions(player),
    form,
    controls,
    scores,
    eraseButton(player),
  );
  let { grabacion } = options;
  if (previa?.herramientas) {
    const { previewTools, linkedRecording } = await import("../preview/tools.ts");
    grabacion ??= await linkedRecording();
    const tools = previewTools(player, name, lifetime.signal);
    main.append(...tools.below);
    form.after(...tools.beside);
  }
  fill(view, h("div", { class: "table" }, main, side));
  const fresh = options.semilla === undefined && grabacion === undefined && !competicion;
  const semilla = fresh ? keepSeed(player) : options.semilla;
  void player.load({ ...options, semilla, grabacion, juego: name, idioma: asked }, opening);
  player.stage.attention.take();
  return () => {
    lifetime.abort();
    player.destroy();
  };
}
