// When a file of the game is saved, loads it again and plays the same inputs to the same frame.

import type { LocalSource } from "../player/local-source.ts";
import type { Match } from "../player/match.ts";
import { type Opening, type Play, tableOf } from "../player/play.ts";
import { followSaves } from "./saves.ts";

async function placeOf(match: Match, running: boolean): Promise<Opening> {
  const { play, ending } = match;
  const frame = match.target ?? ending?.error?.cuadro ?? match.frame;
  const phase = running ? "running" : "paused";
  if (play.driver === "bot") return { play, frame, phase };
  if (play.driver === "recording") return { play: { ...play, otraVersion: true }, frame, phase };
  if (frame === 0 && play.own)
    return { play: { ...play, ghost: undefined }, phase: running ? phase : "ready" };
  const tape = { grabacion: await match.recording(), otraVersion: true };
  const replayed = { ...tableOf(play), driver: "recording", ...tape } as const;
  return { play: replayed, frame, takeOver: true, phase: "paused" };
}

/** Returns the element that says so when the server has stopped. */
export function reloadOnSave(local: LocalSource, game: string, signal: AbortSignal): HTMLElement {
  const { controller } = local;
  /** A place that the last save did not get back to, and the match that fell short of it, if one opened. */
  let missed: { place: Opening; play?: Play; frame?: number; faulted: boolean } | undefined;
  let reloading = false;
  let again = false;

  /** An author who looks into a fault has not moved on. One who takes over or starts anew has. */
  async function currentPlace(): Promise<Opening | undefined> {
    const { match, phase } = controller;
    const stayed =
      missed?.play === match?.play && (missed?.faulted || missed?.frame === match?.frame);
    if (missed && stayed) return missed.place;
    return match && placeOf(match, phase === "running").catch(() => undefined);
  }

  async function reload(): Promise<void> {
    again = reloading;
    if (reloading) return;
    reloading = true;
    const place = await currentPlace();
    await local.reload(place);
    const { play, frame, ending } = controller.match ?? {};
    const short = place && (!play || (ending && play.driver !== "person"));
    missed = short ? { place, play, frame, faulted: Boolean(ending?.error) } : undefined;
    reloading = false;
    if (again) await reload();
  }

  return followSaves(game, reload, signal);
}
