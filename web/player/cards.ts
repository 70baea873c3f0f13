// What covers the game while it is not running: loading, start, pause, end and failure.

import { inLanguage } from "../../runtime/host/contract/phrase.ts";
import { DIFICULTADES, type Manifiesto, type Marcador } from "../../runtime/host/contract/types.ts";
import type { Reason } from "../site/problem.ts";
import { button, fact, h } from "../ui/dom.ts";
import { clockText, faultText, reasonText, scoreText } from "../words/words.ts";
import { action, card, legends, shareLink } from "./card.ts";
import { countsPlayers } from "./fetch-game.ts";
import type { Match } from "./match.ts";
import { ghostOf, isOwn, type Play } from "./play.ts";
import type { Remote } from "./remote.ts";

const note = (text: string) => h("p", { class: "dim" }, text);

const choice = (label: string, chosen: boolean, run: () => unknown) =>
  button({ class: "button small", "aria-pressed": String(chosen) }, run, label);

/** A solo page has no form beside the game, so its cards offer the choice, if there is one. */
function difficulties(local: Remote, manifest: Manifiesto, play: Play): HTMLElement[] {
  const differ = Object.values(manifest.dificultades).some((own) => Object.keys(own).length > 0);
  if (!local.settings.solo || !differ) return [];
  const { words } = local.stage;
  return DIFICULTADES.map((dificultad) =>
    choice(words.difficulties[dificultad], dificultad === play.dificultad, () =>
      local.restart({ dificultad }),
    ),
  );
}

function playerCounts(local: Remote, manifest: Manifiesto, play: Play): HTMLElement | null {
  const { game, words } = local.stage;
  if (!game || !countsPlayers(game)) return null;
  const counts = Array.from({ length: manifest.jugadores }, (_, index) => index + 1).map(
    (jugadores) =>
      choice(String(jugadores), jugadores === play.jugadores, () => local.choose({ jugadores })),
  );
  const { players } = words.screens;
  return h(
    "div",
    { class: "counts", role: "group", "aria-label": players },
    note(players),
    ...counts,
  );
}

const controlsOf = ({ stage }: Remote, manifest: Manifiesto, { jugadores }: Play) =>
  legends({ ...manifest, jugadores }, stage.words);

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
      !settings.solo && note(screens.match(words.difficulties[play.dificultad], play.semilla)),
      ghostOf(play) && note(online.ghostRace),
      manifest.descripcion && h("p", { class: "goal" }, manifest.descripcion),
      ...controls,
      looksAway,
    ],
    [playerCounts(local, manifest, play), ...difficulties(local, manifest, play)],
    [start, ...(settings.actions?.("start") ?? [])],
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
    ],
    [
      action("play", screens.resume, () => controller.play(), "primary"),
      mayRewind && action("film", screens.rewind, rewind),
    ],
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
      h(
        "dl",
        { class: "facts" },
        fact(screens.time, clockText(ending.cuadros)),
        !settings.solo && fact(words.difficulty, words.difficulties[play.dificultad]),
        !settings.solo && fact(words.seed, String(play.semilla), { "data-campo": "semilla" }),
        !settings.solo && fact(screens.fingerprint, ending.huella, { "data-campo": "huella" }),
      ),
      played && !isOwn(play) && note(screens.assisted),
    ],
    played && local.mayRestart ? difficulties(local, manifest, play) : [],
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
        ],
  );
  element.dataset.resultado = outcome;
  return element;
}

function failureCard(local: Remote, failure: Reason): HTMLElement {
  const { words } = local.stage;
  const { screens } = words;
  const code = failure.codigo;
  return card(
    "failure",
    screens.failed,
    [h("pre", { role: "alert", "data-codigo": code }, reasonText(failure, words))],
    [
      code !== "OPCION_INVALIDA" &&
        action("restart", screens.retry, () => local.reload(), "primary"),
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
      return h("div", { class: "loading", role: "status" }, words.screens.loading, progress);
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
