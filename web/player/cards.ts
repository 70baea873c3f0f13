// What covers the game while it is not running: loading, start, pause, end and failure.

import { inLanguage } from "../../runtime/host/contract/phrase.ts";
import { DIFICULTADES, type Manifiesto, type Marcador } from "../../runtime/host/contract/types.ts";
import { button, fact, h } from "../ui/dom.ts";
import { clockText, faultText, reasonText, scoreText } from "../words/words.ts";
import { action, card, legends, shareLink } from "./card.ts";
import { countsPlayers } from "./fetch-game.ts";
import type { Remote } from "./remote.ts";

const note = (text: string) => h("p", { class: "dim" }, text);

const choice = (label: string, chosen: boolean, run: () => unknown) =>
  button({ class: "button small", "aria-pressed": String(chosen) }, run, label);

/** A solo page has no form beside the game, so its cards offer the choice, if there is one. */
function difficulties(player: Remote, manifest: Manifiesto): HTMLElement[] {
  const differ = Object.values(manifest.dificultades).some((own) => Object.keys(own).length > 0);
  if (!player.settings.solo || !differ) return [];
  const { words } = player.stage;
  return DIFICULTADES.map((dificultad) =>
    choice(words.difficulties[dificultad], dificultad === player.controller.difficulty, () =>
      player.restart({ dificultad }),
    ),
  );
}

const seatsTaken = ({ controller }: Remote, manifest: Manifiesto) =>
  controller.options.jugadores ?? manifest.jugadores;

function playerCounts(player: Remote, manifest: Manifiesto): HTMLElement | null {
  const { game, words } = player.stage;
  if (!game || !countsPlayers(game.bundle)) return null;
  const counts = Array.from({ length: manifest.jugadores }, (_, index) => index + 1).map(
    (jugadores) =>
      choice(String(jugadores), jugadores === seatsTaken(player, manifest), () =>
        player.restart({ jugadores }),
      ),
  );
  const { players } = words.screens;
  return h(
    "div",
    { class: "counts", role: "group", "aria-label": players },
    note(players),
    ...counts,
  );
}

const controlsOf = (player: Remote, manifest: Manifiesto) =>
  legends({ ...manifest, jugadores: seatsTaken(player, manifest) }, player.stage.words);

function startCard(player: Remote, manifest: Manifiesto): HTMLElement {
  const { controller, settings } = player;
  const { words } = player.stage;
  const { screens } = words;
  const play = action("play", screens.play, () => controller.play(), "primary");
  const controls = controlsOf(player, manifest);
  if (controller.frame > 0)
    return card(
      "start",
      screens.yourTurn,
      [note(screens.takenOver(controller.frame)), ...controls],
      [play],
    );
  const match = screens.match(words.difficulties[controller.difficulty], controller.seed);
  return card(
    "start",
    manifest.titulo,
    [
      !settings.solo && note(match),
      player.ghost && note(words.online.ghostRace),
      manifest.descripcion && h("p", { class: "goal" }, manifest.descripcion),
      ...controls,
    ],
    [playerCounts(player, manifest), ...difficulties(player, manifest)],
    [play, ...(settings.actions?.("start") ?? [])],
  );
}

function pauseCard(player: Remote, manifest: Manifiesto): HTMLElement {
  const { controller, mayRewind } = player;
  const { words } = player.stage;
  const { screens } = words;
  const rewind = () => controller.review(controller.frame, "paused");
  return card(
    "pause",
    screens.paused,
    [...controlsOf(player, manifest), mayRewind && player.ownMatch && note(screens.rewindWarning)],
    [
      action("play", screens.resume, () => controller.play(), "primary"),
      mayRewind && action("film", screens.rewind, rewind),
    ],
  );
}

function passCard({ controller, hotSeat, stage }: Remote): HTMLElement {
  const { online } = stage.words;
  const reveal = action("play", online.show, () => controller.play(), "primary");
  return card("pass", online.pass(hotSeat.awaited), [note(online.passHint)], [reveal]);
}

function endCard(player: Remote, manifest: Manifiesto, ending: Marcador): HTMLElement {
  const { controller, settings, matchAddress } = player;
  const { words } = player.stage;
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
        !settings.solo && fact(words.difficulty, words.difficulties[controller.difficulty]),
        !settings.solo && fact(words.seed, String(controller.seed), { "data-campo": "semilla" }),
        !settings.solo && fact(screens.fingerprint, ending.huella, { "data-campo": "huella" }),
      ),
      played && !player.ownMatch && note(screens.assisted),
    ],
    played && player.mayRestart ? difficulties(player, manifest) : [],
    [
      !played && action("restart", screens.watchAgain, () => controller.play(), "primary"),
      !played && action("play", screens.play, () => player.again()),
      played &&
        player.mayRestart &&
        action("restart", screens.again, () => player.again(), "primary"),
      played && player.mayRewind && action("film", screens.replay, replay),
      ...(settings.actions?.("end") ?? []),
    ],
    settings.solo
      ? []
      : [
          action("download", screens.download, () => player.download(), "quiet"),
          matchAddress && shareLink(matchAddress, screens.link, words),
        ],
  );
  element.dataset.resultado = outcome;
  return element;
}

function failureCard(player: Remote): HTMLElement {
  const { failure } = player.controller;
  const { words } = player.stage;
  const { screens } = words;
  const code = failure?.codigo;
  return card(
    "failure",
    screens.failed,
    [h("pre", { role: "alert", "data-codigo": code }, failure && reasonText(failure, words))],
    [
      code !== "OPCION_INVALIDA" &&
        action("restart", screens.retry, () => player.reload(), "primary"),
      code === "OTRO_JUEGO" && action("film", screens.playAnyway, () => player.playOtherVersion()),
    ],
  );
}

/** Null when nothing should hide the game. */
export function cardFor(player: Remote): HTMLElement | null {
  const { phase, driver, ending } = player.controller;
  const { manifest, words, progress } = player.stage;
  switch (phase) {
    case "loading":
      return h("div", { class: "loading", role: "status" }, words.screens.loading, progress);
    case "ready":
      return manifest && startCard(player, manifest);
    case "paused": {
      if (player.hotSeat.awaited !== 0) return passCard(player);
      const bare =
        driver !== "person" || player.settings.preview || manifest?.pagina?.pausa === false;
      return bare ? null : manifest && pauseCard(player, manifest);
    }
    case "ended":
      return manifest && ending && endCard(player, manifest, ending);
    case "failed":
      return failureCard(player);
    case "running":
      return null;
  }
}
