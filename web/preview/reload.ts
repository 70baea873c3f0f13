// When a file of the game is saved, loads it again and plays the same inputs to the same frame.

import type { Controller, Opening } from "../player/controller.ts";
import type { Player } from "../player/player.ts";
import { followSaves } from "./saves.ts";

async function placeOf(controller: Controller): Promise<Opening | undefined> {
  if (!controller.open) return undefined;
  const { driver, options, phase, ending } = controller;
  const frame = controller.target ?? ending?.error?.cuadro ?? controller.frame;
  if (driver !== "person") {
    return {
      options: { ...options, otraVersion: true },
      frame,
      phase: phase === "running" ? "running" : "paused",
    };
  }
  if (frame === 0 && options.grabacion === undefined && !options.bot)
    return { options, phase: phase === "running" ? phase : "ready" };
  const grabacion = await controller.recording();
  return {
    options: { grabacion, otraVersion: true, medir: options.medir },
    frame,
    takeOver: true,
    phase: "paused",
  };
}

/** Returns the element that says so when the server has stopped. */
export function reloadOnSave(player: Player, game: string, signal: AbortSignal): HTMLElement {
  const { controller } = player;
  /** Where to go back to. It outlives saves that do not compile, or that fault before that frame. */
  let place: Opening | undefined;
  let reloading = false;
  let again = false;

  async function reload(): Promise<void> {
    again = reloading;
    if (reloading) return;
    reloading = true;
    place ??= await placeOf(controller).catch(() => undefined);
    await player.reload(place);
    reloading = false;
    if (controller.open && !controller.ending) place = undefined;
    if (again) await reload();
  }

  // The author has moved on from there.
  player.addEventListener("update", () => {
    if (!reloading) place = undefined;
  });

  return followSaves(game, reload, signal);
}
