// The form beside a game. It shows what the next match will be, and opens it.

import type { LocalSource } from "../player/local-source.ts";
import { watches } from "../player/play.ts";
import { h } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { words } from "../words/words.ts";
import { choices } from "./choices.ts";

export function matchForm(local: LocalSource, competition: boolean, signal: AbortSignal) {
  const { form, read, show } = choices(competition);
  const { portal } = words;
  const watch = h("button", { class: "button", hidden: true }, icon("bot"), portal.watch);
  const pending = h("p", { class: "dim", role: "status", hidden: true }, portal.appliesNext);
  const open = h("button", { class: "button" }, portal.newMatch);
  form.className = "panel";
  form.append(pending, h("div", { class: "actions" }, open, watch));
  form.addEventListener("input", ({ target }) => {
    const { dificultad, semilla } = read();
    if (!(target instanceof HTMLInputElement) || !target.validity.valid) return;
    local.choose(target.type === "radio" ? { dificultad } : { semilla });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const bot = event.submitter === watch;
    // The bot takes every seat, as it does under `greengames correr`.
    const jugadores =
      bot || watches(local.wanted) ? undefined : local.controller.playing?.jugadores;
    local.stage.attention.take();
    void local.restart({ ...read(), bot, jugadores, grabacion: undefined });
  });
  const refresh = () => {
    const { wanted, chosen, controller, stage } = local;
    const dificultad = controller.playing?.dificultad ?? wanted.dificultad;
    if (form.checkValidity()) show({ semilla: wanted.semilla, dificultad, ...chosen });
    pending.hidden = Object.keys(chosen).length === 0;
    if (stage.game) watch.hidden = !stage.game.bundle.bot;
  };
  local.on("change", signal, refresh);
  refresh();
  return form;
}
