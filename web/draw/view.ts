// What draws one piece. It lasts while the piece does, and is touched only for what has changed.

import { type BLEND_MODES, Color, type Container, type PointData } from "pixi.js";
import type { Look, Piece } from "../../runtime/host/library/scene-piece.ts";
import type { Art } from "./art.ts";
import type { Projection } from "./projection.ts";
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
  /** What `Motion.show` takes. */
  tick: number;
  behind: number;
  /** The world's time. */
  ms: number;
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
  #look: Look | null = null;

  constructor(piece: Piece, style: Style, node: Node) {
    this.piece = piece;
    this.style = style;
    this.node = node;
  }

  /** Follows a change to anything but the piece's pose. */
  refresh(moment: Moment): void {
    const { look } = this.piece;
    if (look !== this.#look) {
      this.#look = look;
      this.node.blendMode = look.brillo && look.mezcla === "normal" ? "add" : BLENDS[look.mezcla];
      this.wear(look);
    }
    this.dress(moment);
  }

  /** Called in every drawing. */
  abstract place(moment: Moment): void;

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
