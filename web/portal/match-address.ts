// A game's address names the match that is on the screen, so that a reload opens it again.

import type { LocalSource } from "../player/local-source.ts";
import { addressOf, ghostOf, type Play, type Wanted, watches } from "../player/play.ts";
import { mirror } from "../site/address.ts";
import { LONGEST_KEPT } from "./ghosts.ts";

/** What the tab's history keeps beside the address. */
interface Beside {
  /** Nobody asked for the address's seed, so the next match gets another. */
  fresh?: boolean;
  ghost?: string;
  /** The match was a recording from a file, which a reload cannot open again. */
  grabacion?: boolean;
}

/** Opens `wanted`, as the tab had it before a reload. `linked` is the recording in the address. */
export function loadAndMirror(local: LocalSource, wanted: Wanted, linked?: string): void {
  const { hash } = location;
  const broken = new URLSearchParams(location.search).get("condicion") ?? undefined;
  let mirrored: Play | undefined;
  local.addEventListener("change", () => {
    const { match } = local.controller;
    if (!match || match.play === mirrored) return;
    const { play, bundle } = match;
    const { semilla, cuadro } = local.wanted;
    const ghost = ghostOf(play);
    const tape = play.driver === "recording" && !play.review ? play.grabacion : undefined;
    const isLinked = tape !== undefined && tape === linked;
    if (isLinked && broken) local.stage.warn(local.stage.words.warnings.brokenCondition(broken));
    const takenOver = play.driver === "person" && watches(local.wanted);
    const keys = {
      juego: wanted.juego,
      ...addressOf(play, bundle.manifiesto.jugadores),
      ...(local.stage.game?.competition && { semilla: undefined }),
      condicion: isLinked && broken,
      cuadro: takenOver ? undefined : cuadro,
    };
    const state: Beside = {
      fresh: semilla === undefined,
      ghost: ghost && ghost.length <= LONGEST_KEPT ? ghost : undefined,
      grabacion: tape !== undefined && !isLinked,
    };
    mirrored = play;
    mirror(keys, { state, hash: isLinked ? hash : "" });
  });
  const { fresh, ghost }: Beside = history.state ?? {};
  const { semilla, grabacion = linked } = wanted;
  const next = { ...wanted, grabacion, ghost, semilla: fresh ? undefined : semilla };
  void local.load(next, { semilla });
}
