// What draws one piece. It lasts while the piece does, and is touched only for what has changed.

import { type BLEND_MODES, Color, Container, type PointData } from "pixi.js";
import type { Look, Piece } from "../../runtime/host/library/scene-piece.ts";
import type { Art } from "./art.ts";
import type { Projection, Space } from "./projection.ts";
import type { Detail } from "./shapes.ts";

/** All that a view is built from, besides its piece. Another style needs other views. */
export interface Style extends Detail {
  /** Device pixels per logical pixel. */
  fit: number;
  art: Art;
  languages: readonly string[];
}

/** One drawing of a scene. */
export interface Moment {
  projection: Projection;
  /** How much of a frame before the newest it shows. */
  behind: number;
  /** Each space's time. */
  ms: Record<Space, number>;
  /** On the page's clock. After it, work that can wait for the next drawing does. */
  deadline: number;
}

const BLENDS: Record<Look["mezcla"], BLEND_MODES> = {
  normal: "normal",
  suma: "add",
  multiplica: "multiply",
  luz: "add",
};

export abstract class View<Node extends Container = Container> {
  readonly piece: Piece;
  readonly node: Node;
  protected readonly style: Style;
  /** Of the node's own coordinates, how many make a unit of the piece's. `dress` may change them. */
  protected perUnitX: number;
  protected perUnitY: number;
  /** Of the colour that `wear` tinted it with. */
  protected tintOpacity = 1;
  /** Whether it must be dressed in every drawing, as a map's tile may. */
  protected animates = false;
  /** Copies of the piece's, since reaching it costs as much as placing the node. */
  readonly #row: number;
  readonly #space: Space;
  #parallaxX = 1;
  #parallaxY = 1;
  #look: Look | null = null;
  /** What the node was last turned and scaled for. */
  #turn = Number.NaN;
  #unit = Number.NaN;

  constructor(piece: Piece, style: Style, node = new Container() as Node) {
    this.piece = piece;
    this.style = style;
    this.node = node;
    this.#row = piece.row;
    this.#space = piece.look.espacio;
    this.perUnitX = this.perUnitY = style.unit;
  }

  /** Follows a change to anything but the piece's pose. */
  refresh(moment: Moment): void {
    const { look, parallaxX, parallaxY } = this.piece;
    this.#parallaxX = parallaxX;
    this.#parallaxY = parallaxY;
    if (look !== this.#look) {
      this.#look = look;
      this.node.blendMode = look.brillo && look.mezcla === "normal" ? "add" : BLENDS[look.mezcla];
      this.wear(look);
    }
    this.dress(moment);
    this.#unit = Number.NaN;
  }

  /** Called in every drawing, with `Motions.shown`. For most views it reads nothing else. */
  place(moment: Moment, poses: Float64Array): void {
    const { projection } = moment;
    const row = this.#row;
    const space = this.#space;
    if (this.animates) this.refresh(moment);
    const { x, y } = projection.point(
      space,
      poses[row] ?? 0,
      poses[row + 1] ?? 0,
      this.#parallaxX,
      this.#parallaxY,
    );
    this.node.position.set(x, y);
    const turn = projection.turn(space, poses[row + 2] ?? 0);
    const unit = projection.unit(space);
    if (turn === this.#turn && unit === this.#unit) return;
    this.#turn = turn;
    this.#unit = unit;
    projection.fitTo(this.node, this.piece, this.perUnitX, this.perUnitY);
  }

  /** Whether it is drawn at a point of the canvas. */
  covers(point: PointData): boolean {
    const { x, y } = this.node.toLocal(point);
    return this.node.getLocalBounds().containsPoint(x, y);
  }

  /** Images' textures belong to the `Art`. */
  destroy(): void {
    this.node.destroy({ children: true, context: true, style: true });
  }

  protected abstract wear(look: Look): void;
  /** Follows the piece's lively values. */
  protected abstract dress(moment: Moment): void;
}

/** Tints a picture with a colour, and returns that colour's opacity. */
export function tint(node: Container, color: string): number {
  node.tint = color || "#fff";
  return Color.shared.setValue(color || "#fff").alpha;
}

/** The most by which a piece's drawing is enlarged. */
export function magnification({ escala, escalaX, escalaY }: Piece): number {
  return Math.abs(escala) * Math.max(Math.abs(escalaX), Math.abs(escalaY));
}
