// A chart of how long the game's script took in each of the last frames.

import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { LocalSource } from "../player/local-source.ts";
import { h, panel, setText } from "../ui/dom.ts";
import { words } from "../words/words.ts";
import { throttled } from "./throttle.ts";

const FRAMES_SHOWN = 240;
const HEIGHT = 40;
const FRAME_MS = 1000 / FRAMES_PER_SECOND;
const REFRESH_MS = 200;

export function scriptTime(local: LocalSource, signal: AbortSignal): HTMLElement {
  const chart = h("canvas", {
    class: "chart",
    width: FRAMES_SHOWN,
    height: HEIGHT,
    "aria-hidden": "true",
  });
  const summary = h("p", { class: "dim hint" }, words.preview.scriptTimeHint);
  let times: number[] = [];
  const drawSoon = throttled(draw, REFRESH_MS);

  function draw(): void {
    const context = chart.getContext("2d");
    if (!context || times.length === 0) return;
    const longest = Math.max(...times);
    context.clearRect(0, 0, FRAMES_SHOWN, HEIGHT);
    for (const [x, ms] of times.entries()) {
      const height = Math.max(1, (HEIGHT * ms) / Math.max(1, longest));
      context.fillStyle = ms > FRAME_MS / 2 ? "#ff7a86" : "#4ade80";
      context.fillRect(x, HEIGHT - height, 1, height);
    }
    const mean = times.reduce((sum, ms) => sum + ms, 0) / times.length;
    setText(summary, words.preview.msPerFrame(mean.toFixed(3), longest.toFixed(2)));
  }

  local.on("update", signal, (update) => {
    times = [...times, ...update.scriptMs].slice(-FRAMES_SHOWN);
    drawSoon();
  });
  return panel(words.preview.scriptTime, chart, summary);
}
