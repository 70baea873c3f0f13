// What the game and its bot logged, with faults and warnings among the lines.

import type { Fallo } from "../../runtime/host/contract/types.ts";
import type { LocalSource } from "../player/local-source.ts";
import type { Match } from "../player/match.ts";
import { faultText } from "../words/words.ts";

/** Over half an hour, at a line a frame. */
const MOST_KEPT = 120_000;

export interface Line {
  frame: number;
  /** A warning of the page's may be noticed long after its cause, so its frame is not shown. */
  timeless?: boolean;
  level: string;
  /** Whether it tells of a fault. */
  isFault?: boolean;
  text: string;
}

/** Returns the lines in order of frame, and keeps them up to date. */
export function gatherLog(local: LocalSource): readonly Line[] {
  const { controller } = local;
  const lines: Line[] = [];
  const faults = new Set<string>();
  let match: Match | undefined;
  /** The lines up to this frame are listed already, when the match is played back. */
  let listedUpTo = -1;
  let reached = -1;

  function addFault(fault: Fallo | null | undefined, who: string): void {
    const text = fault && `${who}${faultText(fault)}\n${fault.pila}`.trimEnd();
    if (!text || faults.has(text)) return;
    faults.add(text);
    lines.push({ frame: fault.cuadro, level: "error", text, isFault: true });
  }

  function forgetAfter(frame: number): void {
    lines.length = lines.findLastIndex((line) => line.frame <= frame) + 1;
    faults.clear();
    listedUpTo = -1;
    reached = frame;
  }

  local.addEventListener("change", () => {
    const before = match;
    match = controller.state.match;
    if (match !== before && controller.phase === "loading") {
      const reviews = before && match?.play.driver === "recording" && match.play.review;
      if (reviews) listedUpTo = reached;
      else forgetAfter(-1);
    } else if (match?.play.driver === "person" && listedUpTo >= 0) {
      // Taken over: what came after this frame will not happen again.
      forgetAfter(match.frame);
    }
  });
  local.addEventListener("update", ({ detail }) => {
    reached = Math.max(reached, detail.ending?.error?.cuadro ?? local.player.scene.cuadro);
    for (const { cuadro: frame, nivel: level, origen, texto } of detail.log) {
      if (frame > listedUpTo)
        lines.push({ frame, level, text: origen === "bot" ? `bot: ${texto}` : texto });
    }
    addFault(detail.botFault, "bot: ");
    addFault(detail.ending?.error, "");
    if (lines.length > MOST_KEPT) lines.splice(0, lines.length - MOST_KEPT * 0.9);
  });
  local.addEventListener("warning", ({ detail: text }) =>
    lines.push({ frame: Math.max(0, reached), timeless: true, level: "warn", text }),
  );
  return lines;
}
