// What covers the game while it is not running: loading, start, pause, end and failure.

import type { Marcador } from "../../runtime/host/contract/types.ts";
import { legend } from "../input/legend.ts";
import { button, fact, h } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { clockText, faultText, reasonText, scoreText, words } from "../words/words.ts";
import type { Remote } from "./remote.ts";

function action(name: IconName, label: string, run: () => unknown, kind = ""): HTMLElement {
  return button({ class: `button ${kind}` }, run, icon(name), label);
}

function card(
  kind: string,
  title: string,
  ...content: (Node | false | null | undefined)[]
): HTMLElement {
  return h(
    "section",
    { class: `card ${kind}`, "aria-label": title },
    h("h2", {}, title),
    ...content,
  );
}

const row = (...actions: (HTMLElement | false)[]) => h("div", { class: "actions" }, ...actions);

function startScreen(player: Remote): HTMLElement | null {
  const { controller, game } = player;
  if (!game) return null;
  const { manifiesto } = game.bundle;
  const takenOver = controller.frame > 0;
  const detail = takenOver
    ? words.screens.takenOver(controller.frame)
    : words.screens.match(words.difficulties[controller.difficulty], controller.seed);
  return card(
    "start",
    takenOver ? words.screens.yourTurn : manifiesto.titulo,
    h("p", { class: "dim" }, detail),
    legend(manifiesto),
    row(action("play", words.screens.play, () => controller.play(), "primary")),
  );
}

function pauseScreen(player: Remote): HTMLElement {
  const { controller, game } = player;
  return card(
    "pause",
    words.screens.paused,
    game && legend(game.bundle.manifiesto),
    row(
      action("play", words.screens.resume, () => controller.play(), "primary"),
      player.mayRewind &&
        action("film", words.screens.rewind, () => controller.review(controller.frame, "paused")),
    ),
  );
}

function endScreen(player: Remote, ending: Marcador): HTMLElement {
  const { controller } = player;
  const outcome = ending.resultado ?? "fin";
  const played = controller.driver === "person";
  const address = player.matchAddress;
  const link =
    address &&
    h(
      "a",
      { class: "button quiet", href: address, target: "_blank" },
      icon("link"),
      words.screens.link,
    );
  const element = card(
    `end ${outcome}`,
    words.outcomes[outcome],
    ending.error
      ? h("pre", { role: "alert" }, faultText(ending.error))
      : h(
          "p",
          { class: "score" },
          h("strong", {}, scoreText(ending.puntaje)),
          ` ${words.screens.points(ending.puntaje)}`,
        ),
    h(
      "dl",
      { class: "facts" },
      fact(words.screens.time, clockText(ending.cuadros)),
      fact(words.difficulty, words.difficulties[controller.difficulty]),
      fact(words.seed, String(controller.seed), { "data-campo": "semilla" }),
      fact(words.screens.fingerprint, ending.huella, { "data-campo": "huella" }),
    ),
    row(
      !played && action("restart", words.screens.watchAgain, () => controller.play(), "primary"),
      !played && action("play", words.screens.play, () => player.again()),
      played &&
        player.mayRestart &&
        action("restart", words.screens.again, () => player.again(), "primary"),
      played &&
        player.mayRewind &&
        action("film", words.screens.replay, () => controller.review(0, "running")),
    ),
    row(
      action("download", words.screens.download, () => player.download(), "quiet"),
      link || false,
    ),
  );
  element.dataset.resultado = outcome;
  return element;
}

function failureScreen(player: Remote): HTMLElement {
  const { failure } = player.controller;
  return card(
    "failure",
    words.screens.failed,
    h("pre", { role: "alert", "data-codigo": failure?.codigo }, failure && reasonText(failure)),
    row(
      failure?.codigo !== "OPCION_INVALIDA" &&
        action("restart", words.screens.retry, () => player.reload(), "primary"),
      failure?.codigo === "OTRO_JUEGO" &&
        action("film", words.screens.playAnyway, () => player.playOtherVersion()),
    ),
  );
}

/** Null when nothing should hide the game. */
export function screenFor(player: Remote, progress: HTMLElement): HTMLElement | null {
  const { phase, driver, ending } = player.controller;
  switch (phase) {
    case "loading":
      return h("div", { class: "loading", role: "status" }, words.screens.loading, progress);
    case "ready":
      return startScreen(player);
    case "paused":
      return driver === "person" && !player.settings.preview ? pauseScreen(player) : null;
    case "ended":
      return ending && endScreen(player, ending);
    case "failed":
      return failureScreen(player);
    case "running":
      return null;
  }
}
