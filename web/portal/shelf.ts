// The portal's front page: a card for each game.

import {
  type Catalogo,
  hasWorkshop,
  type JuegoDelCatalogo,
} from "../../runtime/host/contract/catalogue.ts";
import { translated } from "../../runtime/host/contract/presentation.ts";
import { legend } from "../input/legend.ts";
import { playsOnline } from "../online/address.ts";
import { gameAddress, linkTo } from "../site/address.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { scoreText, words } from "../words/words.ts";
import { type Choices, choices } from "./choices.ts";
import { openMatches } from "./open-matches.ts";
import { bestScores } from "./scores.ts";
import workshopPicture from "./workshop.svg";

function shelfCard(title: string, picture: Child, ...content: Child[]): HTMLElement {
  const about = h("div", { class: "about" }, h("h2", {}, title), ...content);
  return h("article", { class: "game" }, picture, about);
}

/** A link that only repeats its card's button. */
const pictureLink = (...content: Child[]) =>
  h("a", { class: "picture", tabindex: -1, "aria-hidden": "true" }, ...content);

function gameCard(
  entry: JuegoDelCatalogo,
  { form, read }: Choices,
  isOnline: boolean,
): HTMLElement {
  const game = translated(entry, words.languages);
  const cover =
    game.portada && h("img", { src: game.portada, alt: "", class: game.pixelado && "pixelated" });
  const record = h("span", { class: "record", title: words.portal.record });
  const picture = pictureLink(cover, record);
  const play = h("a", { class: "button primary" }, icon("play"), words.portal.play);
  const watch = h("a", { class: "button" }, icon("bot"), words.portal.watch);
  play.ariaLabel = words.portal.playTitle(game.titulo);
  watch.ariaLabel = words.portal.watchTitle(game.titulo);
  const follow = () => {
    const chosen = read();
    const [best] = bestScores(entry, chosen.dificultad);
    picture.href = play.href = gameAddress(game.nombre, chosen);
    watch.href = gameAddress(game.nombre, { ...chosen, bot: true });
    record.hidden = !best;
    fill(record, icon("trophy"), best && scoreText(best.puntaje));
  };
  follow();
  form.addEventListener("input", follow);
  // Going back restores the form, and may bring a new best score.
  window.addEventListener("pageshow", follow);
  for (const link of [picture, play, watch])
    link.addEventListener("click", (event) => form.reportValidity() || event.preventDefault());
  return shelfCard(
    game.titulo,
    picture,
    isOnline && h("p", { class: "online" }, icon("globe"), words.online.upTo(game.jugadores)),
    game.descripcion && h("p", {}, game.descripcion),
    h("details", {}, h("summary", {}, words.portal.controls), legend(game)),
    h("div", { class: "actions" }, play, game.bot && watch),
  );
}

function workshopCard(): HTMLElement {
  const { workshopPitch, openWorkshop } = words.portal;
  const picture = pictureLink(h("img", { src: workshopPicture, alt: "" }));
  const open = h("a", { class: "button" }, openWorkshop);
  picture.href = open.href = linkTo("workshop/index.html");
  const actions = h("div", { class: "actions" }, open);
  return shelfCard(words.workshop.title, picture, h("p", {}, workshopPitch), actions);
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
    ...juegos.map((game) => gameCard(game, chosen, playsOnline(catalogue, game.nombre))),
    ...(previa?.rotos ?? []).map((game) =>
      shelfCard(game.nombre, null, h("pre", {}, game.mensaje)),
    ),
    ...(hasWorkshop(catalogue) ? [workshopCard()] : []),
  ];
  return [
    h("section", { class: "hero" }, heading, chosen.form),
    openMatches(catalogue),
    h("section", { class: "shelf", "aria-label": words.site.games }, ...cards),
  ];
}
