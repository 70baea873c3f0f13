// Draws scenes on a canvas. It draws only when asked, so a paused game costs nothing.

import { Container, Graphics, type Renderer, Ticker } from "pixi.js";
import type { Efecto, PiezaDeEscena } from "../../runtime/host/contract/scene.ts";
import type { Scene } from "../match/scenes.ts";
import type { Art } from "./art.ts";
import { Outlines } from "./outlines.ts";
import { Particles } from "./particles.ts";
import { PieceView } from "./piece-view.ts";
import { type Projection, project, type Space, turnOf, unitOf } from "./projection.ts";
import { createRenderer } from "./renderer.ts";
import { type Detail, strokeWidth } from "./shapes.ts";

const HAIRLINE_LOGICAL_PIXELS = 1.5;
/** While the zoom stays within these ratios of the one that pieces were built for, they are only scaled. */
const REBUILD_BELOW = 0.6;
const REBUILD_ABOVE = 1.15;

export class Painter {
  readonly outlines = new Outlines();
  readonly #renderer: Renderer;
  readonly #root = new Container();
  readonly #layers: Record<Space, Container> = {
    mundo: new Container(),
    pantalla: new Container(),
  };
  readonly #details: Partial<Record<Space, Detail>> = {};
  readonly #joints = new Graphics();
  readonly #particles = new Particles();
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #views = new Map<number, PieceView>();
  #art: Art | null = null;
  #fit = 1;
  #unsorted = false;
  #jointsDrawn = false;
  #shake = { pixels: 0, seconds: 1, left: 0 };

  static async create(canvas: HTMLCanvasElement): Promise<Painter> {
    return new Painter(await createRenderer(canvas));
  }

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    const sparks = this.#particles.layers;
    this.#layers.mundo.addChild(this.#joints);
    this.#root.addChild(
      this.#layers.mundo,
      sparks.mundo,
      this.#layers.pantalla,
      sparks.pantalla,
      this.outlines,
    );
  }

  /** Whether sparks or a shake would still move though the match stood still. */
  get lively(): boolean {
    return this.#particles.alive || this.#shake.left > 0;
  }

  /** Starts afresh with a game's art, which the painter then owns. */
  use(art: Art | null): void {
    for (const view of this.#views.values()) view.discard();
    this.#views.clear();
    this.settle();
    this.#art?.destroy();
    this.#art = art;
  }

  /** `width` and `height` are device pixels; `fit`, how many of them make a logical pixel. */
  resize(width: number, height: number, fit: number): void {
    if (fit !== this.#fit)
      for (const space of ["mundo", "pantalla"] as const) delete this.#details[space];
    this.#fit = fit;
    this.#renderer.resize(width, height);
  }

  show(effect: Efecto): void {
    if (effect.tipo === "particulas") this.#particles.emit(effect);
    if (effect.tipo === "sacudida" && !this.#calm.matches) {
      this.#shake = { pixels: effect.pixeles, seconds: effect.segundos, left: effect.segundos };
    }
  }

  /** Ends all effects, as after a jump in time. */
  settle(): void {
    this.#particles.clear();
    this.#shake.left = 0;
  }

  /** `seconds` is how much match time the effects should move on. */
  draw(scene: Scene, seconds: number): void {
    if (!this.#art) return;
    const { width, height } = this.#renderer;
    const view = { fit: this.#fit, width, height, camera: this.#shaken(scene.camara, seconds) };
    const details = {
      mundo: this.#detail(view, "mundo"),
      pantalla: this.#detail(view, "pantalla"),
    };
    const views = new Map<number, PieceView>();
    for (const piece of scene.piezas) {
      const node = this.#viewOf(piece, this.#art, details[piece.aspecto.espacio]);
      this.#place(node, piece, view);
      views.set(piece.id, node);
    }
    for (const [id, node] of this.#views) if (views.get(id) !== node) node.discard();
    this.#views = views;
    if (this.#unsorted) this.#sort(scene);
    this.#drawJoints(scene, view);
    this.#particles.advance(seconds, view);
    this.outlines.redraw(scene, view);
    this.#renderer.background.color =
      scene.fondo.length === 9 ? scene.fondo.slice(0, 7) : scene.fondo || "#000";
    this.#renderer.render(this.#root);
    Ticker.system.update();
  }

  /** The ids of the pieces drawn at a logical point, topmost first. */
  piecesAt(x: number, y: number): number[] {
    const height = (node: PieceView) =>
      node.zIndex + (node.look?.espacio === "pantalla" ? this.#views.size + 1 : 0);
    const covers = (node: PieceView) => {
      const local = node.toLocal({ x: x * this.#fit, y: y * this.#fit });
      return node.visible && node.getLocalBounds().containsPoint(local.x, local.y);
    };
    const hits = [...this.#views].filter(([, node]) => covers(node));
    return hits.sort(([, a], [, b]) => height(b) - height(a)).map(([id]) => id);
  }

  destroy(): void {
    this.use(null);
    this.#root.destroy({ children: true, context: true });
    this.#renderer.destroy();
  }

  #shaken(camera: Scene["camara"], seconds: number): Scene["camara"] {
    const shake = this.#shake;
    shake.left = Math.max(0, shake.left - seconds);
    if (shake.left === 0) return camera;
    const metres = (shake.pixels * shake.left) / shake.seconds / camera.zoom;
    return {
      ...camera,
      x: camera.x + metres * Math.sin(shake.left * 97),
      y: camera.y + metres * Math.cos(shake.left * 71),
    };
  }

  #detail(view: Projection, space: Space): Detail {
    const unit = unitOf(view, space);
    const old = this.#details[space];
    if (old && unit > old.unit * REBUILD_BELOW && unit < old.unit * REBUILD_ABOVE) return old;
    const detail = { unit, hairline: Math.max(1, HAIRLINE_LOGICAL_PIXELS * view.fit) };
    this.#details[space] = detail;
    return detail;
  }

  #viewOf({ id, aspecto: look }: PiezaDeEscena, art: Art, detail: Detail): PieceView {
    const old = this.#views.get(id);
    // After a restart or a takeover, an id may be another piece's.
    const fits = old?.detail === detail && old.look?.forma === look.forma;
    const node = fits ? old : this.#layers[look.espacio].addChild(new PieceView(art, detail));
    this.#unsorted ||= node.look?.capa !== look.capa;
    node.wear(look);
    return node;
  }

  #place(node: PieceView, { x, y, angulo, aspecto: look }: PiezaDeEscena, view: Projection): void {
    if (!look.visible) return;
    const scale = (look.escala * unitOf(view, look.espacio)) / node.detail.unit;
    node.position.set(...project(view, look.espacio, x, y, look.paralaje));
    node.rotation = turnOf(look.espacio, angulo);
    node.scale.set(
      scale * look.escalaX * (look.voltearX ? -1 : 1),
      scale * look.escalaY * (look.voltearY ? -1 : 1),
    );
    node.grid?.reveal(look, view.width, view.height);
  }

  #sort(scene: Scene): void {
    this.#unsorted = false;
    this.#joints.zIndex = 0;
    for (const [rank, piece] of scene.piezas
      .toSorted((a, b) => a.aspecto.capa - b.aspecto.capa)
      .entries()) {
      const node = this.#views.get(piece.id);
      if (node) node.zIndex = rank + 1;
      // Joints go over the default layer and under any above it.
      if (piece.aspecto.capa <= 0) this.#joints.zIndex = rank + 1.5;
    }
  }

  #drawJoints(scene: Scene, view: Projection): void {
    const drawn = scene.uniones.filter((joint) => joint.color);
    if (this.#jointsDrawn) this.#joints.clear();
    this.#jointsDrawn = drawn.length > 0;
    const detail = { unit: unitOf(view, "mundo"), hairline: HAIRLINE_LOGICAL_PIXELS * view.fit };
    for (const { a, b, color, grosor } of drawn) {
      this.#joints.moveTo(...project(view, "mundo", ...a)).lineTo(...project(view, "mundo", ...b));
      this.#joints.stroke({ color, width: strokeWidth(grosor, detail), cap: "round" });
    }
  }
}
