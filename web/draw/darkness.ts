// `mundo.ambiente`: lights are added to it on a texture, which the world is then multiplied by.

import { Color, type Container, type Renderer, RenderTexture, Sprite, type Texture } from "pixi.js";
import { paintedCanvas, textureOf } from "./textures.ts";

/** Light is soft, so a quarter of the pixels do. */
const RESOLUTION = 0.5;
const GLOW_RADIUS = 128;
const GLOW_STOPS = 16;

/** So that the texture's pixels are whole. */
const even = (side: number) => side + (side % 2);

let glow: Texture | undefined;

/** A white circle that fades toward its edge. All painters share it. */
export function glowTexture(): Texture {
  glow ??= textureOf(
    paintedCanvas(2 * GLOW_RADIUS, 2 * GLOW_RADIUS, (context) => {
      context.setTransform(GLOW_RADIUS, 0, 0, GLOW_RADIUS, GLOW_RADIUS, GLOW_RADIUS);
      const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
      for (let stop = 0; stop <= GLOW_STOPS; stop++) {
        const out = stop / GLOW_STOPS;
        gradient.addColorStop(out, `rgb(255 255 255 / ${(1 - out * out) ** 2})`);
      }
      context.fillStyle = gradient;
      context.fillRect(-1, -1, 2, 2);
    }),
  );
  return glow;
}

export class Darkness {
  readonly #light = RenderTexture.create({
    resolution: RESOLUTION,
    antialias: true,
    dynamic: true,
  });
  /** It goes over the world. */
  readonly veil = new Sprite({ texture: this.#light, blendMode: "multiply", visible: false });

  /** An empty `ambient` is daylight, in which lights change nothing. */
  cast(renderer: Renderer, ambient: string, lights: Container): void {
    this.veil.visible = ambient !== "";
    if (!ambient) return;
    this.#light.source.resize(even(renderer.width), even(renderer.height));
    const { red, green, blue, alpha } = new Color(ambient);
    // What a translucent colour lets through is daylight.
    const clearColor = [...[red, green, blue].map((level) => level * alpha + 1 - alpha), 1];
    renderer.render({ container: lights, target: this.#light, clearColor });
  }

  destroy(): void {
    this.#light.destroy(true);
  }
}
