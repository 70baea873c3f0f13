// The level workshop: knobs in, a level with its witness and metrics out, and a game to play it in.

import { WORKSHOP_GAME } from "../../runtime/host/contract/catalogue.ts";
import { type GenerateAnswer, levelText, type Recipe } from "../../runtime/host/contract/levels.ts";
import type { Json } from "../../runtime/host/contract/types.ts";
import { levelPicture } from "../../runtime/host/level-picture/picture.ts";
import { LocalSource } from "../player/local-source.ts";
import type { Reason } from "../site/problem.ts";
import { download } from "../ui/dom.ts";
import { part, wordPage } from "../ui/page.ts";
import { asked, speakAsGame, words } from "../words/words.ts";
import { startGenerator } from "./generator.ts";
import { commandFor, mountKnobs, refusalText } from "./knobs.ts";
import { showMetrics, verdictOf } from "./metrics.ts";

/** A wider level scrolls instead of shrinking further. */
const LEAST_CELL_PIXELS = 7;
const PRACTICE = { vidas: 9, segundos: 500, banderaCada: 15 };

const picture = part("picture");
const playerSlot = part("player");
const play = part<HTMLButtonElement>("play");
const watch = part<HTMLButtonElement>("watch");
const save = part<HTMLButtonElement>("save");

/** What the knobs say, the last level that came, and why there is none for the knobs. */
let wanted: Recipe | undefined;
let drawn: { recipe: Recipe; answer: GenerateAnswer } | undefined;
let refusal: Reason | undefined;
let player: LocalSource | undefined;

function closePlayer(): void {
  player?.destroy();
  player = undefined;
  playerSlot.hidden = true;
}

function openPlayer(bot: boolean): void {
  if (!drawn) return;
  closePlayer();
  const { semilla, ...knobs } = drawn.recipe;
  const ajustes = { ...PRACTICE, nivel: knobs as Json };
  player = new LocalSource();
  playerSlot.hidden = false;
  playerSlot.append(player.stage.element);
  void player.load({ juego: WORKSHOP_GAME, semilla, ajustes, bot, idioma: asked });
  player.resume();
  playerSlot.scrollIntoView({ block: "nearest" });
}

function drawLevel(answer: GenerateAnswer): void {
  const { ancho, fondo } = answer.nivel;
  const text = levelPicture(answer.nivel, answer, words.workshop.picture);
  const file = new DOMParser().parseFromString(text, "image/svg+xml");
  const svg = file.querySelector("svg") as SVGSVGElement;
  if (fondo === 1) svg.style.minWidth = `${LEAST_CELL_PIXELS * ancho}px`;
  picture.replaceChildren(svg);
  picture.classList.toggle("side", fondo === 1);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) svg.pauseAnimations();
}

function verdict(): string {
  const { noGenerator, noLevel, loading, generating } = words.workshop;
  if (refusal) return refusal.codigo === "MOTOR_AUSENTE" ? noGenerator : noLevel;
  if (!drawn) return loading;
  return drawn.recipe === wanted ? verdictOf(drawn.answer) : generating;
}

/** Until the knobs' own level arrives, the one that is showing cannot be played or saved. */
function show(): void {
  const ready = drawn?.recipe === wanted ? drawn : undefined;
  const playable = ready?.answer.nivel.fondo === 1;
  play.disabled = watch.disabled = !playable;
  save.disabled = !ready;
  part("play-note").textContent = ready && !playable ? words.workshop.onlySideViews : "";
  part("alert").textContent = refusal ? refusalText(refusal) : "";
  part("command").textContent = ready ? commandFor(ready.recipe) : "";
  part("verdict").textContent = verdict();
  document.body.classList.toggle("stale", !ready);
  if (drawn) showMetrics(part("metrics"), drawn.answer);
}

const generate = startGenerator((result) => {
  if ("answer" in result) {
    if (result.recipe !== drawn?.recipe) drawLevel(result.answer);
    drawn = result;
  } else if (result.recipe === wanted) {
    refusal = result.refusal;
  }
  show();
});

function onKnobs(recipe: Recipe): void {
  if (JSON.stringify(recipe) !== JSON.stringify(wanted)) {
    wanted = recipe;
    refusal = undefined;
    closePlayer();
    generate(recipe);
  }
  show();
}

/** In another language, the level and its match go on. */
function wordWorkshop(): void {
  speakAsGame();
  const { site, portal, workshop } = words;
  const { title, lede, knobs, pictureLabel } = workshop;
  const buttons = { play: portal.play, watch: portal.watch, save: workshop.download };
  const texts = { games: site.games, workshop: site.workshop, title, lede, ...buttons };
  document.title = `${title} · Green Games`;
  wordPage(texts, { navigation: site.navigation, knobs, picture: pictureLabel }, wordWorkshop);
  mountKnobs(part("knobs"), onKnobs);
  if (drawn) drawLevel(drawn.answer);
  player?.speak(asked);
}

play.addEventListener("click", () => openPlayer(false));
watch.addEventListener("click", () => openPlayer(true));
save.addEventListener("click", () => {
  if (drawn) download(`nivel-${drawn.recipe.semilla}.json`, levelText(drawn.answer.nivel));
});
wordWorkshop();
