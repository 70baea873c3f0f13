// The portal's front page: a card for each game.

import {
  type Catalogo,
  hasWorkshop,
  type JuegoDelCatalogo,
} from "../../runtime/host/contract/catalogue.ts";
import { translated } from "../../runtime/host/contract/presentation.ts";
import { legend } from "../input/legend.ts";
import { keepingLanguage, matchQuery } from "../site/options.ts";
import { fill, h } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { scoreText, words } from "../words/words.ts";
import { type Choices, choices } from "./choices.ts";
import { bestScores } from "./scores.ts";
import workshopPicture from "./workshop.svg";

function gameCard(entry: JuegoDelCatalogo, { form, read }: Choices): HTMLElement {
  const game = translated(entry, words.languages);
  const cover =
    game.portada && h("img", { src: game.portada, alt: "", class: game.pixelado && "pixelated" });
  const record = h("span", { class: "record", title: words.portal.record });
  const picture = h("a", { class: "picture", tabindex: -1, "aria-hidden": "true" }, cover, record);
  const play = h(
    "a",
    { class: "button primary", "aria-label": words.portal.playTitle(game.titulo) },
    icon("play"),
    words.portal.play,
  );
  const watch = h(
    "a",
    { class: "button", "aria-label": words.portal.watchTitle(game.titulo) },
    icon("bot"),
    words.portal.watch,
  );
  const follow = () => {
    const chosen = read();
    const [best] = bestScores(entry, chosen.dificultad);
    picture.href = play.href = matchQuery(game.nombre, chosen);
    watch.href = matchQuery(game.nombre, { ...chosen, bot: true });
    record.hidden = !best;
    fill(record, icon("trophy"), best && scoreText(best.puntaje));
  };
  follow();
  form.addEventListener("input", follow);
  // Going back restores the form, and may bring a new best score.
  window.addEventListener("pageshow", follow);
  for (const link of [picture, play, watch])
    link.addEventListener("click", (event) => form.reportValidity() || event.preventDefault());
  const about = h(
    "div",
    { class: "about" },
    h("h2", {}, game.titulo),
    game.descripcion && h("p", {}, game.descripcion),
    h("details", {}, h("summary", {}, words.portal.controls), legend(game)),
    h("div", { class: "actions" }, play, game.bot && watch),
  );
  return h("article", { class: "game" }, picture, about);
}

function brokenCard({ nombre, mensaje }: { nombre: string; mensaje: string }): HTMLElement {
  return h(
    "article",
    { class: "game" },
    h("div", { class: "about" }, h("h2", {}, nombre), h("pre", {}, mensaje)),
  );
}

function workshopCard(): HTMLElement {
  const href = keepingLanguage("workshop/index.html");
  const picture = h(
    "a",
    { class: "picture", href, tabindex: -1, "aria-hidden": "true" },
    h("img", { src: workshopPicture, alt: "" }),
  );
  const about = h(
    "div",
    { class: "about" },
    h("h2", {}, words.workshop.title),
    h("p", {}, words.portal.workshopPitch),
    h("div", { class: "actions" }, h("a", { class: "button", href }, words.portal.openWorkshop)),
  );
  return h("article", { class: "game" }, picture, about);
}

export function shelf(catalogue: Catalogo): HTMLElement[] {
  const { juegos, competicion, previa } = catalogue;
  const chosen = choices(competicion);
  chosen.form.addEventListener("submit", (event) => event.preventDefault());
  const pitch = competicion ? words.portal.competitionPitch : words.portal.pitch;
  const heading = h(
    "div",
    {},
    h("h1", {}, words.portal.motto, h("em", {}, words.portal.mottoStressed)),
    h("p", {}, pitch),
  );
  const cards = [
    ...juegos.map((game) => gameCard(game, chosen)),
    ...(previa?.rotos ?? []).map(brokenCard),
    ...(hasWorkshop(catalogue) ? [workshopCard()] : []),
  ];
  return [
    h("section", { class: "hero" }, heading, chosen.form),
    h("section", { class: "shelf", "aria-label": words.site.games }, ...cards),
  ];
}
