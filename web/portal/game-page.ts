// A game's page: the player, the choice of the next match, and the best scores.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { legend } from "../input/legend.ts";
import { Player } from "../player/player.ts";
import { matchQuery, type OpcionesDeReproductor } from "../site/options.ts";
import { recall, remember } from "../site/storage.ts";
import { button, fill, h } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { scoreText, words } from "../words/words.ts";
import { choices } from "./choices.ts";
import { addScore, bestScores } from "./scores.ts";

function scoreTable(name: string, difficulty: Dificultad, competition: boolean): Node[] {
  const rows = bestScores(name, difficulty).map(({ puntaje, resultado, semilla }) => {
    const link = h(
      "a",
      { href: matchQuery(name, { semilla, dificultad: difficulty }) },
      String(semilla),
    );
    const cells = [
      scoreText(puntaje),
      words.outcomes[resultado],
      competition ? String(semilla) : link,
    ];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  });
  const head = h(
    "tr",
    {},
    ...[words.portal.score, words.portal.ending, words.seed].map((title) => h("th", {}, title)),
  );
  return [
    h("h2", {}, words.portal.bestMatches(words.difficulties[difficulty])),
    rows.length > 0
      ? h("table", { class: "scores" }, head, ...rows)
      : h("p", { class: "dim" }, words.portal.noMatches),
  ];
}

function eraseButton(player: Player): HTMLElement {
  const erase = button(
    { class: "button small", hidden: true },
    () => {
      if (!player.game || !confirm(words.portal.confirmErase)) return;
      remember(player.game.progressKey, undefined);
      void player.restart();
    },
    words.portal.erase,
  );
  for (const name of ["listo", "guardado"] as const) {
    player.addEventListener(name, () => {
      erase.hidden = !player.game || recall(player.game.progressKey) === undefined;
    });
  }
  return erase;
}

/** Fills `view`, and returns what empties it again. */
export async function showGame(
  view: Element,
  catalogue: Catalogo,
  name: string,
  options: OpcionesDeReproductor,
) {
  const player = new Player({ ownsPage: true, preview: catalogue.previa !== undefined });
  const about = h("header", {}, h("h1", {}, name));
  const controls = h("section", { class: "panel", hidden: true });
  const scores = h("section", { class: "panel" });
  const watch = h(
    "button",
    { class: "button", name: "bot", value: 1, hidden: true },
    icon("bot"),
    words.portal.watch,
  );
  const { form } = choices(options, catalogue.competicion);
  form.className = "panel";
  form.prepend(h("input", { type: "hidden", name: "juego", value: name }));
  form.append(
    h("div", { class: "actions" }, h("button", { class: "button" }, words.portal.newMatch), watch),
  );

  player.addEventListener("change", () => {
    const bundle = player.game?.bundle;
    if (!bundle || player.controller.phase !== "loading") return;
    const { titulo, descripcion } = bundle.manifiesto;
    document.title = `${titulo} · Green Games`;
    fill(about, h("h1", {}, titulo), descripcion && h("p", { class: "dim" }, descripcion));
    fill(controls, h("h2", {}, words.portal.controls), legend(bundle.manifiesto));
    controls.hidden = false;
    watch.hidden = !bundle.bot;
  });
  const showScores = (difficulty: Dificultad) =>
    fill(scores, ...scoreTable(name, difficulty, catalogue.competicion));
  showScores("normal");
  player.addEventListener("listo", ({ detail }) => showScores(detail.dificultad));
  player.addEventListener("fin", ({ detail: { asistida, dificultad, semilla, partida } }) => {
    const { puntaje, resultado } = partida;
    if (!asistida && resultado && resultado !== "error")
      addScore(name, dificultad, { puntaje, semilla, resultado });
    showScores(dificultad);
  });

  const main = h("div", {}, player.element);
  const side = h("aside", {}, about, form, controls, scores, eraseButton(player));
  const lifetime = new AbortController();
  if (catalogue.previa) {
    const { previewTools } = await import("../preview/tools.ts");
    const tools = previewTools(player, name, lifetime.signal);
    main.append(...tools.below);
    form.after(...tools.beside);
  }
  fill(view, h("div", { class: "table" }, main, side));
  void player.load({ ...options, juego: name });
  return () => {
    lifetime.abort();
    player.destroy();
  };
}
