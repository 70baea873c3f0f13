// Chooses how to draw.

// Despite its name, this is what lets PixiJS run where a Content-Security-Policy forbids eval.
import "pixi.js/unsafe-eval";
import {
  CanvasRenderer,
  canvasUtils,
  type Renderer,
  type RenderOptions,
  type Texture,
  Ticker,
  type TilingSprite,
  WebGLRenderer,
} from "pixi.js";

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

/** Of tinted copies of one texture, past the first few. */
const MOST_TINTED_PIXELS = 512 * 512;
const FEW_TINTS = 4;
const counted = new WeakSet<object>();

// The 2D renderer keeps a copy of a texture for each tint, for ever, and a colour may fade.
const { getTintedCanvas } = canvasUtils;
canvasUtils.getTintedCanvas = (sprite, color) => {
  const texture: Texture & { tintCache?: object } = sprite.texture;
  const most = Math.max(FEW_TINTS, MOST_TINTED_PIXELS / (texture.width * texture.height));
  const copy = getTintedCanvas(sprite, color);
  if (!counted.has(copy) && Object.keys(texture.tintCache ?? {}).length > most)
    texture.tintCache = {};
  counted.add(copy);
  return copy;
};

/** Makes PixiJS's 2D renderer draw as its WebGL one does. */
function mend(renderer: CanvasRenderer): void {
  const contexts = renderer.canvasContext;
  // It remembers the last blend mode, which `restore` and a change of canvas both undo unseen.
  contexts.setBlendMode = (mode) => {
    contexts.activeContext.globalCompositeOperation = contexts.blendModes[mode] ?? "source-over";
  };
  // It puts what must be on a whole pixel on the one before, and not the nearest.
  const setTransform = contexts.setContextTransform.bind(contexts);
  contexts.setContextTransform = (matrix, rounds, resolution, skipsGlobal) =>
    setTransform(
      rounds ? matrix.clone().translate(0.5, 0.5) : matrix,
      rounds,
      resolution,
      skipsGlobal,
    );
  // It smooths a repeated image or not as it did the sprite before.
  const pipe = renderer.renderPipes.tilingSprite;
  const execute = pipe.execute.bind(pipe);
  pipe.execute = (sprite: TilingSprite) => {
    contexts.activeContext.imageSmoothingEnabled = sprite.texture.source.scaleMode !== "nearest";
    execute(sprite);
  };
}

export function render(renderer: Renderer, options: RenderOptions): void {
  renderer.render(options);
  // The next drawing's background would be blended as the last piece was.
  if (renderer instanceof CanvasRenderer) renderer.canvasContext.setBlendMode("normal");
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
  if (renderer instanceof CanvasRenderer) mend(renderer);
  // Its housekeeping would wake the page at every refresh, even in a pause. `Painter.draw` runs it.
  Ticker.system.stop();
  return renderer;
}
