// Chooses how to draw.

// Despite its name, this is what lets PixiJS run where a Content-Security-Policy forbids eval.
import "pixi.js/unsafe-eval";
import { CanvasRenderer, type Renderer, Ticker, WebGLRenderer } from "pixi.js";

/** Chromium's emulation does not always own up to `failIfMajorPerformanceCaveat`. */
const EMULATED = /swiftshader|llvmpipe|software|basic render/i;

function hasGpu(): boolean {
  const gl = document
    .createElement("canvas")
    .getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name = gl.getParameter(
    gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !EMULATED.test(name);
}

/** With no GPU, the 2D canvas is several times faster than emulated WebGL. */
export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const renderer = hasGpu() ? new WebGLRenderer() : new CanvasRenderer();
  // PixiJS's own input and accessibility layers are left out: the player has its own.
  await renderer.init({
    canvas,
    width: 16,
    height: 9,
    antialias: true,
    skipExtensionImports: true,
  });
  // Its housekeeping would wake the page at every refresh, even in a pause. `Painter.draw` runs it.
  Ticker.system.stop();
  return renderer;
}
