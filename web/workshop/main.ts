// The level workshop: knobs in, a level with its witness and metrics out, and a game to play it in.

import { WORKSHOP_GAME } from "../../runtime/host/contract/catalogue.ts";
import { type Level, levelText, type Recipe } from "../../runtime/host/contract/levels.ts";
import type { Json } from "../../runtime/host/contract/types.ts";
import { levelPicture } from "../../runtime/host/level-picture/picture.ts";
import { incrustar } from "../embed/embed.ts";
import { download } from "../ui/dom.ts";
import { part, wordPage } from "../ui/page.ts";
import { asked, words } from "../words/words.ts";
import { startGenerator } from "./generator.ts";
import { commandFor, mountKnobs, refusalText } from "./knobs.ts";
import { showMetrics, verdictOf } from "./metrics.ts";

/** A wider level scrolls instead of shrinking further. */
const LEAST_CELL_PIXELS = 7;
const PRACTICE = { vidas: 9, segundos: 500, banderaCada: 15 };

const { site, portal, workshop } = words;
document.title = `${workshop.title} · Green Games`;
wordPage(
  {
    games: site.games,
    workshop: site.workshop,
    title: workshop.title,
    lede: workshop.lede,
    play: portal.play,
    watch: portal.watch,
    save: workshop.download,
    verdict: workshop.loading,
  },
  { navigation: site.navigation, knobs: workshop.knobs, picture: workshop.pictureLabel },
);

const picture = part("picture");
const playerSlot = part("player");
const play = part<HTMLButtonElement>("play");
const watch = part<HTMLButtonElement>("watch");
const save = part<HTMLButtonElement>("save");

let shown: { recipe: Recipe; level: Level } | undefined;
let player: ReturnType<typeof incrustar> | undefined;

function closePlayer(): void {
  player?.destruir();
  player = undefined;
  playerSlot.hidden = true;
}

function openPlayer(bot: boolean): void {
  if (!shown) return;
  closePlayer();
  playerSlot.hidden = false;
  const { semilla, ...knobs } = shown.recipe;
  const ajustes = { ...PRACTICE, nivel: knobs as Json };
  player = incrustar(playerSlot, { juego: WORKSHOP_GAME, semilla, ajustes, bot, idioma: asked });
  player.continuar();
  playerSlot.scrollIntoView({ block: "nearest" });
}

function show(next: typeof shown, refusal = ""): void {
  shown = next;
  closePlayer();
  const playable = next?.level.fondo === 1;
  play.disabled = !playable;
  watch.disabled = !playable;
  save.disabled = !next;
  part("play-note").textContent = next && !playable ? workshop.onlySideViews : "";
  part("alert").textContent = refusal;
  part("command").textContent = next ? commandFor(next.recipe) : "";
  document.body.classList.toggle("stale", !next);
}

const generate = startGenerator({
  level(recipe, answer, current) {
    if (current) show({ recipe, level: answer.nivel });
    const text = levelPicture(answer.nivel, answer, workshop.picture);
    const svg = new DOMParser()
      .parseFromString(text, "image/svg+xml")
      .querySelector("svg") as SVGSVGElement;
    if (answer.nivel.fondo === 1)
      svg.style.minWidth = `${LEAST_CELL_PIXELS * answer.nivel.ancho}px`;
    picture.replaceChildren(svg);
    picture.classList.toggle("side", answer.nivel.fondo === 1);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) svg.pauseAnimations();
    if (current) part("verdict").textContent = verdictOf(answer);
    showMetrics(part("metrics"), answer);
  },
  robustness(answer) {
    if (shown) shown.level = answer.nivel;
    showMetrics(part("metrics"), answer);
  },
  refusal(reason) {
    show(undefined, refusalText(reason));
    part("verdict").textContent =
      reason.codigo === "MOTOR_AUSENTE" ? workshop.noGenerator : workshop.noLevel;
  },
});

play.addEventListener("click", () => openPlayer(false));
watch.addEventListener("click", () => openPlayer(true));
save.addEventListener("click", () => {
  if (shown) download(`nivel-${shown.recipe.semilla}.json`, levelText(shown.level));
});
mountKnobs(part("knobs"), (recipe) => {
  // Until its level arrives, the one that is showing cannot be played or saved.
  show(undefined);
  if (picture.hasChildNodes()) part("verdict").textContent = workshop.generating;
  generate(recipe);
});
