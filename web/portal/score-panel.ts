// The best scores, beside a game.

import { countsPlayers, type FetchedGame } from "../player/fetch-game.ts";
import type { LocalSource } from "../player/local-source.ts";
import { addressOf, type Play } from "../player/play.ts";
import { gameAddress } from "../site/address.ts";
import { fill, h } from "../ui/dom.ts";
import { exactClockText, scoreText, words } from "../words/words.ts";
import { keepGhost } from "./ghosts.ts";
import { addScore, bestScores } from "./scores.ts";

/** Where the scores of such a match are kept. */
function listOf(game: FetchedGame, { jugadores }: Play) {
  const { manifiesto, nombre } = game.bundle;
  const usual = countsPlayers(game) ? 1 : manifiesto.jugadores;
  return {
    scored: { ...manifiesto, nombre },
    players: jugadores === usual ? undefined : jugadores,
  };
}

function scoreTable(game: FetchedGame, play: Play): Node[] {
  const { portal } = words;
  const { scored, players } = listOf(game, play);
  const table = { ...addressOf(play, scored.jugadores), bot: false };
  const rows = bestScores(scored, play.dificultad, players).map((score) => {
    const { puntaje, resultado, semilla, cuadros } = score;
    const href = gameAddress(scored.nombre, { ...table, semilla });
    const cells = [
      scoreText(puntaje),
      words.outcomes[resultado],
      cuadros === undefined ? "–" : exactClockText(cuadros),
      game.competition ? String(semilla) : h("a", { href }, String(semilla)),
    ];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  });
  const titles = [portal.score, portal.ending, words.screens.time, words.seed];
  const head = h("tr", {}, ...titles.map((title) => h("th", {}, title)));
  const company = players === undefined ? "" : ` · ${portal.forPlayers(players)}`;
  return [
    h("h2", {}, portal.bestMatches(words.difficulties[play.dificultad]) + company),
    rows.length > 0
      ? h("table", { class: "scores" }, head, ...rows)
      : h("p", { class: "dim" }, portal.noMatches),
  ];
}

export function scorePanel(local: LocalSource, signal: AbortSignal): HTMLElement {
  const { stage, controller } = local;
  const panel = h("section", { class: "panel", id: "scores", hidden: true });
  const show = () => {
    if (!stage.game || !controller.match) return;
    fill(panel, ...scoreTable(stage.game, controller.match.play));
    panel.hidden = false;
  };
  local.on("listo", signal, show);
  local.on("fin", signal, ({ asistida, dificultad, semilla, partida, grabacion }) => {
    const { puntaje, resultado, cuadros } = partida;
    const { playing } = controller;
    if (!stage.game || !playing || asistida || !resultado || resultado === "error") return;
    const { scored, players: jugadores } = listOf(stage.game, playing);
    if (addScore(scored, dificultad, { puntaje, semilla, resultado, cuadros, jugadores })) {
      if (scored.jugadores === 1) keepGhost(scored, dificultad, grabacion);
      local.refreshCard();
    }
    show();
  });
  show();
  return panel;
}
