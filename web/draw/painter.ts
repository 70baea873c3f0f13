// Draws scenes on a canvas. It draws only when asked, so a paused game costs nothing.

import { Color, Container, Graphics, type Renderer, Ticker } from "pixi.js";
import { FRAMES_PER_SECOND } from "../../runtime/host/contract/limits.ts";
import type { Efecto } from "../../runtime/host/contract/scene.ts";
import { type Scene, sees } from "../../runtime/host/library/scene.ts";
import type { Piece } from "../../runtime/host/library/scene-piece.ts";
import type { Art } from "./art.ts";
import { Cast, type Styles } from "./cast.ts";
import { Darkness } from "./darkness.ts";
import { ghostPieces } from "./ghost.ts";
import { bodyCovers, Outlines } from "./outlines.ts";
import { Particles } from "./particles.ts";
import { Projection, type Space, type Viewpoint } from "./projection.ts";
import { createRenderer } from "./renderer.ts";
import { Shake } from "./shake.ts";
import { strokeWidth } from "./shapes.ts";
import type { Moment, Style } from "./view.ts";

const HAIRLINE_LOGICAL_PIXELS = 1.5;
/** While the zoom stays within these ratios of the one that pieces were built for, they are only scaled. */
const REBUILD_BELOW = 0.6;
const REBUILD_ABOVE = 1.15;
const GHOST_OPACITY = 0.4;
/** How long a drawing of a moving match goes on with work that could wait. */
const SPARE_MS = 4;

const msOf = (frames: number) => (frames * 1000) / FRAMES_PER_SECOND;

export class Painter {
  /**
   * Whose camera and pieces are drawn: a seat from 1, 0 for a spectator, or null for a device that
   * all share.
   */
  seat: number | null = null;
  /** The reader's, best first. */
  languages: readonly string[] = [];
  /** A second match, whose player is drawn translucent. */
  ghost: Scene | null = null;
  readonly outlines = new Outlines();
  readonly #renderer: Renderer;
  readonly #root = new Container();
  readonly #cast = new Cast();
  readonly #ghostCast = new Cast();
  readonly #joints = new Graphics();
  readonly #particles = new Particles();
  readonly #darkness = new Darkness();
  readonly #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #art: Art | null = null;
  #styles: Styles | null = null;
  #last: { scene: Scene; moment: Moment; seat: number } | null = null;
  #fit = 1;
  #jointsDrawn = false;
  #moving = false;
  readonly #shake = new Shake();

  static async create(canvas: HTMLCanvasElement): Promise<Painter> {
    return new Painter(await createRenderer(canvas));
  }

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
    const [live, ghost] = [this.#cast.layers, this.#ghostCast.layers];
    const sparks = this.#particles.layers;
    live.mundo.node.addChild(this.#joints);
    ghost.mundo.node.alpha = ghost.pantalla.node.alpha = GHOST_OPACITY;
    this.#root.addChild(
      live.mundo.node,
      sparks.mundo,
      this.#darkness.veil,
      ghost.mundo.node,
      live.pantalla.node,
      ghost.pantalla.node,
      sparks.pantalla,
      this.outlines,
    );
  }

  /** Whether sparks, a shake or a correction would still move though the match stood still. */
  get lively(): boolean {
    return this.#moving || this.#shake.running;
  }

  /** Starts afresh with a game's art, which the painter then owns. */
  use(art: Art | null): void {
    this.#cast.clear();
    this.#ghostCast.clear();
    this.settle();
    this.#art?.destroy();
    this.#art = art;
    this.#styles = this.#last = null;
  }

  /** `width` and `height` are device pixels; `fit`, how many of them make a logical pixel. */
  resize(width: number, height: number, fit: number): void {
    this.#fit = fit;
    this.#renderer.resize(width, height);
  }

  show(effect: Efecto): void {
    if (effect.jugador && effect.jugador !== (this.seat ?? this.#last?.seat ?? 1)) return;
    if (effect.tipo === "particulas") this.#particles.emit(effect);
    if (effect.tipo !== "sacudida" || this.#calm.matches) return;
    this.#shake.start(effect.pixeles, effect.segundos);
  }

  /** Ends all effects, as after a jump in time. */
  settle(): void {
    this.#particles.clear();
    this.#shake.stop();
  }

  /**
   * Draws the moment `share` of the way from the frame before to the scene's. `seconds` is how much
   * match time the effects should move on.
   */
  draw(scene: Scene, share: number, seconds: number): void {
    const art = this.#art;
    if (!art) return;
    const renderer = this.#renderer;
    const seat = this.seat ?? scene.sharedSeat;
    const behind = Math.max(0, 1 - share);
    const gliding = scene.motions.glide(seconds, scene.cameraOf(seat).zoom);
    scene.motions.show(behind);
    const viewpoint = this.#viewpoint(scene, seat, behind, seconds);
    const projection = new Projection(renderer.width, renderer.height, this.#fit, viewpoint);
    const ms = { mundo: msOf(scene.worldTime), pantalla: msOf(scene.cuadro) };
    const deadline = seconds > 0 ? performance.now() + SPARE_MS : Number.POSITIVE_INFINITY;
    const moment = { projection, behind, ms, deadline };
    const styles = this.#restyle(projection, art);
    this.#last = { scene, moment, seat };
    this.#cast.update(scene, moment, styles, seat);
    this.#drawGhost(scene, moment, styles);
    this.#drawJoints(scene, moment);
    this.#moving = this.#particles.advance(seconds, scene.pace, projection, art) || gliding;
    this.outlines.redraw(scene, moment);
    art.send();
    const { fondo, ambiente } = scene.surroundings;
    this.#darkness.cast(renderer, ambiente, this.#cast.layers.lights.node);
    renderer.background.color = Color.shared.setValue(fondo || "#000").toNumber();
    renderer.render({ container: this.#root });
    Ticker.system.update();
  }

  /** The ids of the pieces at a logical point: those drawn, topmost first, and then unseen bodies. */
  piecesAt(x: number, y: number): number[] {
    if (!this.#last) return [];
    const { scene, moment, seat } = this.#last;
    const point = { x: x * this.#fit, y: y * this.#fit };
    const { lights, mundo, pantalla } = this.#cast.layers;
    const drawn = [lights, mundo, pantalla]
      .flatMap((layer) => layer.views)
      .filter((view) => sees(seat, view.piece) && view.covers(point))
      .map((view) => view.piece)
      .reverse();
    const isUnseen = ({ visible, look }: Piece) => !visible || !(look.color || look.imagen);
    const unseen = [...scene.pieces.values()].filter(
      (piece) => isUnseen(piece) && bodyCovers(piece, scene, moment, point),
    );
    return [...new Set([...drawn, ...unseen])].map(({ id }) => id);
  }

  destroy(): void {
    this.use(null);
    for (const node of [this.#root, this.#cast.layers.lights.node])
      node.destroy({ children: true, context: true });
    this.#particles.destroy();
    this.#darkness.destroy();
    this.#renderer.destroy();
  }

  #viewpoint(scene: Scene, seat: number, behind: number, seconds: number): Viewpoint {
    const camera = scene.cameraOf(seat);
    const zoom = camera.zoom + (camera.zoomBefore - camera.zoom) * behind;
    const view = { x: camera.shownX, y: camera.shownY, zoom, angle: camera.shownAngle };
    if (!this.#shake.running) return view;
    const { width, height } = this.#renderer;
    const limits = scene.surroundings.cameraLimits[seat];
    this.#shake.advance(seconds);
    return this.#shake.applied(view, width / this.#fit, height / this.#fit, limits);
  }

  /** The same object for as long as the views that were built from it still suit. */
  #restyle(projection: Projection, art: Art): Styles {
    const { languages } = this;
    const { fit } = projection;
    const before = this.#styles;
    const styleOf = (space: Space): Style => {
      const unit = projection.unit(space);
      const old = before?.[space];
      const alike = old?.fit === fit && old.languages.join() === languages.join();
      if (alike && unit > old.unit * REBUILD_BELOW && unit < old.unit * REBUILD_ABOVE) return old;
      return { unit, fit, hairline: Math.max(1, HAIRLINE_LOGICAL_PIXELS * fit), art, languages };
    };
    const [mundo, pantalla] = [styleOf("mundo"), styleOf("pantalla")];
    const same = before?.mundo === mundo && before.pantalla === pantalla;
    this.#styles = same ? before : { mundo, pantalla };
    return this.#styles;
  }

  #drawGhost(live: Scene, moment: Moment, styles: Styles): void {
    const { ghost } = this;
    if (!ghost) {
      this.#ghostCast.clear();
      return;
    }
    // One whose match is over stands still.
    ghost.motions.show(ghost.cuadro < live.cuadro - 1 ? 0 : moment.behind);
    this.#ghostCast.update(ghost, moment, styles, 1, ghostPieces(ghost, live));
  }

  #drawJoints(scene: Scene, { projection, behind }: Moment): void {
    const graphics = this.#joints;
    const drawn = scene.jointsAt(behind).filter((joint) => joint.color);
    if (this.#jointsDrawn) graphics.clear();
    this.#jointsDrawn = drawn.length > 0;
    if (!this.#jointsDrawn) return;
    graphics.zIndex = this.#cast.layers.mundo.overGround;
    const unit = projection.unit("mundo");
    const detail = { unit, hairline: HAIRLINE_LOGICAL_PIXELS * projection.fit };
    for (const joint of drawn) {
      const { color, grosor } = joint;
      const [from, to] = projection.ends(joint);
      graphics.moveTo(from.x, from.y).lineTo(to.x, to.y);
      graphics.stroke({ color, width: strokeWidth(grosor, detail), cap: "round" });
    }
  }
}
