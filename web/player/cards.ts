// What covers the game while it is not running: loading, start, pause, end and failure.

import { inLanguage } from "../../runtime/host/contract/phrase.ts";
import { DIFICULTADES, type Manifiesto, type Marcador } from "../../runtime/host/contract/types.ts";
import { recordingSummary } from "../../runtime/host/library/recording-head.ts";
import type { Reason } from "../site/problem.ts";
import { button, fact, h } from "../ui/dom.ts";
import { exactClockText, faultText, reasonText, scoreText, type Words } from "../words/words.ts";
import { action, card, hasDifficulties, legends, note, shareLink, waiting } from "./card.ts";
import { countsPlayers } from "./fetch-game.ts";
import type { Match } from "./match.ts";
import { ghostOf, isOwn, type Play } from "./play.ts";
import { compare } from "./ranking.ts";
import type { Remote } from "./remote.ts";

const choice = (label: string, chosen: boolean, run: () => unknown) =>
  button({ class: "button small", "aria-pressed": String(chosen) }, run, label);

const choices = (label: string, kind: string, ...content: HTMLElement[]) =>
  h("div", { class: `choices ${kind}`, role: "group", "aria-label": label }, ...content);

/** A solo page has no form beside the game, so its cards offer the choice, if there is one. */
function difficulties(local: Remote, manifest: Manifiesto, play: Play): HTMLElement | null {
  if (!local.settings.solo || !hasDifficulties(manifest)) return null;
  const { words } = local.stage;
  const levels = DIFICULTADES.map((dificultad) =>
    choice(words.difficulties[dificultad], dificultad === play.dificultad, () =>
      local.restart({ dificultad }),
    ),
  );
  return choices(words.difficulty, "", ...levels);
}

function playerCounts(local: Remote, manifest: Manifiesto, play: Play): HTMLElement | null {
  const { game, words } = local.stage;
  if (!game || !countsPlayers(game)) return null;
  const counts = Array.from({ length: manifest.jugadores }, (_, index) => index + 1).map(
    (jugadores) =>
      choice(String(jugadores), jugadores === play.jugadores, () => local.choose({ jugadores })),
  );
  const { players } = words.screens;
  // A touch screen has sticks and buttons for one. A pointer can be shared.
  const lone = play.jugadores === 1 && Object.values(manifest.controles).some((one) => one.tactil);
  return choices(players, lone ? "untouchable" : "", note(players), ...counts);
}

const controlsOf = ({ stage }: Remote, manifest: Manifiesto, { jugadores }: Play) =>
  legends({ ...manifest, jugadores }, stage.words);

/** What the ghost did or, given the match's ending, who won the race. */
function raceNote(play: Play, words: Words, ending?: Marcador): HTMLElement | null {
  const ghost = ghostOf(play);
  if (!ghost) return null;
  const { online, screens } = words;
  const rival = recordingSummary(ghost).partida;
  const points = `${scoreText(rival.puntaje, words)} ${screens.points(rival.puntaje)}`;
  const mark = online.ghostMark(points, exactClockText(rival.cuadros, words));
  if (!ending) return note(online.ghostRace(mark));
  const order = compare(ending, rival);
  const say = order < 0 ? online.beatGhost : order > 0 ? online.lostToGhost : online.tiedGhost;
  return h("p", { class: "goal" }, say(mark));
}

/** The styles show it on an upright phone. */
const turnNote = ({ stage }: Remote, { resolucion: { ancho, alto } }: Manifiesto) =>
  ancho > 1.2 * alto && note(stage.words.screens.turnPhone, "upright");

function startCard(local: Remote, manifest: Manifiesto, match: Match): HTMLElement {
  const { controller, settings } = local;
  const { words } = local.stage;
  const { screens, online } = words;
  const { play, frame } = match;
  const start = action("play", screens.play, () => controller.play(), "primary");
  const controls = controlsOf(local, manifest, play);
  const looksAway = frame === 0 && match.hotSeat.awaited === 1 && note(online.firstHand);
  if (frame > 0) {
    const body = [note(screens.takenOver(frame)), ...controls];
    return card("start", screens.yourTurn, body, [start]);
  }
  return card(
    "start",
    manifest.titulo,
    [
      !settings.solo &&
        note(screens.match(words.difficulties[play.dificultad], play.semilla), "level"),
      raceNote(play, words),
      manifest.descripcion && h("p", { class: "goal" }, manifest.descripcion),
      ...controls,
      looksAway,
      turnNote(local, manifest),
    ],
    [playerCounts(local, manifest, play), difficulties(local, manifest, play)],
    [start, ...(settings.actions?.("start") ?? [])],
    settings.waysOut?.() ?? [],
  );
}

function pauseCard(local: Remote, manifest: Manifiesto, match: Match): HTMLElement {
  const { controller, mayRewind } = local;
  const { words } = local.stage;
  const { screens } = words;
  const rewind = () => controller.review(match.frame, "paused");
  return card(
    "pause",
    screens.paused,
    [
      ...controlsOf(local, manifest, match.play),
      mayRewind && isOwn(match.play) && note(screens.rewindWarning),
      turnNote(local, manifest),
    ],
    [
      action("play", screens.resume, () => controller.play(), "primary"),
      mayRewind && action("film", screens.rewind, rewind),
    ],
    local.settings.waysOut?.() ?? [],
  );
}

function passCard({ controller, stage }: Remote, seat: number): HTMLElement {
  const { online } = stage.words;
  const reveal = action("play", online.show, () => controller.reveal(), "primary");
  return card("pass", online.pass(seat), [note(online.passHint)], [reveal]);
}

function endCard(local: Remote, manifest: Manifiesto, play: Play, ending: Marcador): HTMLElement {
  const { controller, settings, matchAddress } = local;
  const { words } = local.stage;
  const { screens } = words;
  const outcome = ending.resultado ?? "fin";
  const played = controller.driver === "person";
  const replay = () => controller.review(0, "running");
  const score = h("strong", {}, scoreText(ending.puntaje, words));
  const element = card(
    `end ${outcome}`,
    words.outcomes[outcome],
    [
      ending.ganadores &&
        manifest.jugadores > 1 &&
        h("p", { class: "goal" }, screens.winners(ending.ganadores)),
      ending.motivo && h("p", { class: "goal" }, inLanguage(ending.motivo, words.languages)),
      ending.error
        ? h("pre", { role: "alert" }, faultText(ending.error, words))
        : h("p", { class: "score" }, score, ` ${screens.points(ending.puntaje)}`),
      !ending.error && raceNote(play, words, ending),
      h(
        "dl",
        { class: "facts" },
        fact(screens.time, exactClockText(ending.cuadros, words)),
        !settings.solo && fact(words.difficulty, words.difficulties[play.dificultad]),
        !settings.solo && fact(words.seed, String(play.semilla), { "data-campo": "semilla" }),
        !settings.solo && fact(screens.fingerprint, ending.huella, { "data-campo": "huella" }),
      ),
      played && !isOwn(play) && note(screens.assisted),
    ],
    [played && local.mayRestart && difficulties(local, manifest, play)],
    [
      !played && action("restart", screens.watchAgain, () => controller.play(), "primary"),
      !played && action("play", screens.play, () => local.again()),
      played &&
        local.mayRestart &&
        action("restart", screens.again, () => local.again(), "primary"),
      played && local.mayRewind && action("film", screens.replay, replay),
      ...(settings.actions?.("end") ?? []),
    ],
    settings.solo
      ? []
      : [
          action("download", screens.download, () => local.download(), "quiet"),
          matchAddress && shareLink(matchAddress, screens.link, words),
          ...(settings.waysOut?.() ?? []),
        ],
  );
  element.dataset.resultado = outcome;
  return element;
}

function failureCard(local: Remote, failure: Reason): HTMLElement {
  const { words } = local.stage;
  const { screens } = words;
  const code = failure.codigo;
  const hopeless = code === "OPCION_INVALIDA" || code === "NAVEGADOR";
  return card(
    "failure",
    screens.failed,
    [h("pre", { role: "alert", "data-codigo": code }, reasonText(failure, words))],
    [
      !hopeless && action("restart", screens.retry, () => local.reload(), "primary"),
      code === "OTRO_JUEGO" && action("film", screens.playAnyway, () => local.playOtherVersion()),
    ],
  );
}

/** Null when nothing should hide the game. */
export function cardFor(local: Remote): HTMLElement | null {
  const { state, driver } = local.controller;
  const { manifest, words, progress } = local.stage;
  switch (state.phase) {
    case "loading":
      return waiting(words.screens.loading, progress);
    case "ready":
      return manifest && startCard(local, manifest, state.match);
    case "passing":
      return passCard(local, state.seat);
    case "paused": {
      const bare =
        driver !== "person" || local.settings.preview || manifest?.pagina?.pausa === false;
      return bare ? null : manifest && pauseCard(local, manifest, state.match);
    }
    case "ended":
      return manifest && endCard(local, manifest, state.match.play, state.ending);
    case "failed":
      return failureCard(local, state.failure);
    case "running":
      return null;
  }
}
