// Bursts of sparks. They use the page's own random numbers and never reach the match.

import { Container, Sprite, Texture } from "pixi.js";
import type { Efecto } from "../../runtime/host/contract/scene.ts";
import type { Art } from "./art.ts";
import type { Projection, Space } from "./projection.ts";
import { paintedCanvas, textureOf } from "./textures.ts";
import { tint } from "./view.ts";

type Burst = Extract<Efecto, { tipo: "particulas" }>;

interface Spark {
  burst: Burst;
  sprite: Sprite;
  opacity: number;
  vx: number;
  vy: number;
  /** Seconds. */
  age: number;
  life: number;
}

const MOST_SPARKS = 2000;
const DOT_PIXELS = 32;

export class Particles {
  readonly layers: Record<Space, Container> = { mundo: new Container(), pantalla: new Container() };
  readonly #dot = textureOf(
    paintedCanvas(DOT_PIXELS, DOT_PIXELS, (context) => {
      context.fillStyle = "#fff";
      context.arc(DOT_PIXELS / 2, DOT_PIXELS / 2, DOT_PIXELS / 2 - 1, 0, 2 * Math.PI);
      context.fill();
    }),
  );
  #sparks: Spark[] = [];

  emit(burst: Burst): void {
    const count = Math.min(burst.cantidad, MOST_SPARKS - this.#sparks.length);
    for (let made = 0; made < count; made++) {
      const angle = burst.direccion + (Math.random() - 0.5) * burst.apertura;
      const speed = burst.velocidad * (0.35 + 0.65 * Math.random());
      const sprite = this.layers[burst.espacio].addChild(new Sprite({ anchor: 0.5 }));
      this.#sparks.push({
        burst,
        sprite,
        opacity: tint(sprite, burst.color),
        vx: speed * Math.cos(angle),
        vy: speed * Math.sin(angle),
        age: 0,
        life: burst.duracion * (0.6 + 0.4 * Math.random()),
      });
    }
  }

  /** Those of the world go at its `pace`. Returns whether any will move on. */
  advance(seconds: number, pace: number, projection: Projection, art: Art): boolean {
    this.#sparks = this.#sparks.filter((spark) => {
      spark.age += spark.burst.espacio === "mundo" ? seconds * pace : seconds;
      if (spark.age < spark.life) this.#place(spark, projection, art);
      else spark.sprite.destroy();
      return spark.age < spark.life;
    });
    return this.#sparks.some(({ burst }) => pace > 0 || burst.espacio === "pantalla");
  }

  clear(): void {
    for (const { sprite } of this.#sparks) sprite.destroy();
    this.#sparks = [];
  }

  destroy(): void {
    this.#dot.destroy(true);
  }

  #place({ burst, sprite, age, life, vx, vy, opacity }: Spark, projection: Projection, art: Art) {
    const space = burst.espacio;
    const width = burst.tamano * projection.unit(space);
    if (sprite.texture === Texture.EMPTY) {
      const frame = burst.imagen ? art.frames(burst.imagen).at(burst.fotograma ?? 0) : null;
      sprite.texture = frame?.texture(frame.scaleFor(width, 0)) ?? this.#dot;
    }
    const fall = (space === "mundo" ? -0.5 : 0.5) * burst.gravedad * age * age;
    const left = 1 - age / life;
    sprite.position.copyFrom(
      projection.point(space, burst.x + vx * age, burst.y + vy * age + fall),
    );
    sprite.rotation = projection.turn(space, 0);
    sprite.scale.set((width * (0.4 + 0.6 * left)) / sprite.texture.width);
    sprite.alpha = opacity * Math.min(1, 2 * left);
  }
}
