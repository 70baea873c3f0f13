// What `greengames ver` adds to a game's page.

import "./panels.css";
import type { LocalSource } from "../player/local-source.ts";
import { costliest } from "./costliest.ts";
import { Debugging } from "./debugger/debugging.ts";
import { debuggerPanel, faultButton } from "./debugger/panel.ts";
import { findWin } from "./find-win.ts";
import { inspector } from "./inspector.ts";
import { logPanel } from "./log.ts";
import { gatherLog } from "./log-lines.ts";
import { reloadOnSave } from "./reload.ts";
import { scriptTime } from "./script-time.ts";

/** Returns what makes the panels that go below the player and beside it, in the page's language. */
export function previewPanels(local: LocalSource, game: string, lifetime: AbortSignal) {
  const stopped = reloadOnSave(local, game, lifetime);
  const lines = gatherLog(local);
  const debugging = new Debugging(local, game, lifetime);
  return (signal: AbortSignal) => ({
    below: [stopped, logPanel(local, lines, (frame) => faultButton(debugging, frame), signal)],
    beside: [
      debuggerPanel(debugging, local.stage.element, signal),
      ...[findWin, inspector, scriptTime, costliest].map((panel) => panel(local, signal)),
    ],
  });
}
