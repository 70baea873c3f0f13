// The best scores, beside a game.

import type { Dificultad } from "../../runtime/host/contract/types.ts";
import type { LocalSource } from "../player/local-source.ts";
import type { Match } from "../player/match.ts";
import { matchQuery } from "../site/options.ts";
import { fill, h } from "../ui/dom.ts";
import { clockText, scoreText, words } from "../words/words.ts";
import { keepGhost } from "./ghosts.ts";
import { addScore, bestScores, type Scored } from "./scores.ts";

const scored = ({ bundle }: Match): Scored => ({ ...bundle.manifiesto, nombre: bundle.nombre });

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

export function scorePanel(local: LocalSource, competition: boolean, signal: AbortSignal) {
  const panel = h("section", { class: "panel", hidden: true });
  const show = () => {
    const { match } = local.controller;
    if (match) fill(panel, ...scoreTable(scored(match), match.play.dificultad, competition));
    panel.hidden &&= !match;
  };
  local.addEventListener("listo", show, { signal });
  local.addEventListener(
    "fin",
    ({ detail: { asistida, dificultad, semilla, partida, grabacion } }) => {
      const { puntaje, resultado, cuadros } = partida;
      const { match } = local.controller;
      if (!match || asistida || !resultado || resultado === "error") return;
      if (addScore(scored(match), dificultad, { puntaje, semilla, resultado, cuadros })) {
        if (match.bundle.manifiesto.jugadores === 1)
          keepGhost(scored(match), dificultad, grabacion);
        local.refreshCard();
      }
      show();
    },
    { signal },
  );
  show();
  return panel;
}
