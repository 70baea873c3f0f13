// WebGL alone: PixiJS's 2D renderer loses track of the blend mode at each mask, and keeps a copy of
// a texture for every tint.

// Despite its name, this is what lets PixiJS run where a Content-Security-Policy forbids eval.
import "pixi.js/unsafe-eval";
import { Ticker, WebGLRenderer } from "pixi.js";
import { problem } from "../site/problem.ts";

export async function createRenderer(canvas: HTMLCanvasElement): Promise<WebGLRenderer> {
  const open = (more: WebGLContextAttributes) =>
    canvas.getContext("webgl2", { alpha: false, stencil: true, ...more });
  // With no GPU, smooth edges cost more than all the rest.
  const context = open({ failIfMajorPerformanceCaveat: true }) ?? open({ antialias: false });
  if (!context) throw problem("NAVEGADOR", "sin-webgl");
  const renderer = new WebGLRenderer();
  // PixiJS's own input and accessibility layers are left out: the player has its own.
  await renderer.init({ canvas, context, width: 16, height: 9, skipExtensionImports: true });
  // Its housekeeping would wake the page at every refresh, even in a pause. `Painter.draw` runs it.
  Ticker.system.stop();
  return renderer;
}
