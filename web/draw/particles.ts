// Bursts of sparks. They use the page's own random numbers and never reach the match.

import { Container, Sprite } from "pixi.js";
import type { Efecto } from "../../runtime/host/contract/scene.ts";
import { canvasTexture } from "./art.ts";
import { type Projection, project, type Space, unitOf } from "./projection.ts";

type Burst = Extract<Efecto, { tipo: "particulas" }>;

interface Spark {
  burst: Burst;
  sprite: Sprite;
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
  readonly #dot = canvasTexture(DOT_PIXELS, DOT_PIXELS, (context) => {
    context.fillStyle = "#fff";
    context.arc(DOT_PIXELS / 2, DOT_PIXELS / 2, DOT_PIXELS / 2 - 1, 0, 2 * Math.PI);
    context.fill();
  });
  #sparks: Spark[] = [];

  get alive(): boolean {
    return this.#sparks.length > 0;
  }

  emit(burst: Burst): void {
    const count = Math.min(burst.cantidad, MOST_SPARKS - this.#sparks.length);
    for (let made = 0; made < count; made++) {
      const angle = burst.direccion + (Math.random() - 0.5) * burst.apertura;
      const speed = burst.velocidad * (0.35 + 0.65 * Math.random());
      const sprite = new Sprite({ texture: this.#dot, anchor: 0.5, tint: burst.color || "#fff" });
      const life = burst.duracion * (0.6 + 0.4 * Math.random());
      this.layers[burst.espacio].addChild(sprite);
      this.#sparks.push({
        burst,
        sprite,
        vx: speed * Math.cos(angle),
        vy: speed * Math.sin(angle),
        age: 0,
        life,
      });
    }
  }

  advance(seconds: number, view: Projection): void {
    this.#sparks = this.#sparks.filter((spark) => {
      const { burst, sprite } = spark;
      spark.age += seconds;
      const { age } = spark;
      if (age >= spark.life) {
        sprite.destroy();
        return false;
      }
      const fall = (burst.espacio === "mundo" ? -0.5 : 0.5) * burst.gravedad * age * age;
      const left = 1 - age / spark.life;
      sprite.position.set(
        ...project(view, burst.espacio, burst.x + spark.vx * age, burst.y + spark.vy * age + fall),
      );
      sprite.scale.set(
        (burst.tamano * unitOf(view, burst.espacio) * (0.4 + 0.6 * left)) / DOT_PIXELS,
      );
      sprite.alpha = Math.min(1, 2 * left);
      return true;
    });
  }

  clear(): void {
    for (const { sprite } of this.#sparks) sprite.destroy();
    this.#sparks = [];
  }
}
