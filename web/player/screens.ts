// What covers the game while it is not running: loading, start, pause, end and failure.

import type { Marcador } from "../../runtime/host/contract/types.ts";
import { legend } from "../input/legend.ts";
import { button, fact, h } from "../ui/dom.ts";
import { type IconName, icon } from "../ui/icons.ts";
import {
  clockText,
  DIFFICULTY_NAMES,
  faultText,
  OUTCOME_NAMES,
  scoreText,
} from "../words/words.ts";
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
    ? `Cuadro ${controller.frame} · la partida quedará marcada como asistida`
    : `${DIFFICULTY_NAMES[controller.difficulty]} · semilla ${controller.seed}`;
  return card(
    "start",
    takenOver ? "Te toca" : manifiesto.titulo,
    h("p", { class: "dim" }, detail),
    legend(manifiesto),
    row(action("play", "Jugar", () => controller.play(), "primary")),
  );
}

function pauseScreen(player: Remote): HTMLElement {
  const { controller, game } = player;
  return card(
    "pause",
    "Pausa",
    game && legend(game.bundle.manifiesto),
    row(
      action("play", "Continuar", () => controller.play(), "primary"),
      player.mayRewind &&
        action("film", "Rebobinar", () => controller.review(controller.frame, "paused")),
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
      "Enlace a esta partida",
    );
  const element = card(
    `end ${outcome}`,
    OUTCOME_NAMES[outcome],
    ending.error
      ? h("pre", { role: "alert" }, faultText(ending.error))
      : h(
          "p",
          { class: "score" },
          h("strong", {}, scoreText(ending.puntaje)),
          ending.puntaje === 1 ? " punto" : " puntos",
        ),
    h(
      "dl",
      { class: "facts" },
      fact("Tiempo", clockText(ending.cuadros)),
      fact("Dificultad", DIFFICULTY_NAMES[controller.difficulty]),
      fact("Semilla", String(controller.seed), { "data-campo": "semilla" }),
      fact("Huella", ending.huella, { "data-campo": "huella" }),
    ),
    row(
      !played && action("restart", "Ver de nuevo", () => controller.play(), "primary"),
      !played && action("play", "Jugar", () => player.again()),
      played && player.mayRestart && action("restart", "Otra vez", () => player.again(), "primary"),
      played &&
        player.mayRewind &&
        action("film", "Ver repetición", () => controller.review(0, "running")),
    ),
    row(
      action("download", "Descargar grabación", () => player.download(), "quiet"),
      link || false,
    ),
  );
  element.dataset.resultado = outcome;
  return element;
}

function failureScreen(player: Remote): HTMLElement {
  const { problem } = player.controller;
  return card(
    "failure",
    "No se puede continuar",
    h("pre", { role: "alert", "data-codigo": problem?.codigo }, problem?.message),
    row(
      problem?.codigo !== "OPCION_INVALIDA" &&
        action("restart", "Reintentar", () => player.reload(), "primary"),
      problem?.codigo === "OTRO_JUEGO" &&
        action("film", "Reproducir de todos modos", () => player.playOtherVersion()),
    ),
  );
}

/** Null when nothing should hide the game. */
export function screenFor(player: Remote, progress: HTMLElement): HTMLElement | null {
  const { phase, driver, ending } = player.controller;
  switch (phase) {
    case "loading":
      return h("div", { class: "loading", role: "status" }, "Cargando…", progress);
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
