// A map's image layer that repeats: a grid of one cell, drawn again and again across the screen.

import { TilingSprite } from "pixi.js";
import { CELL_VALUE } from "../../runtime/host/contract/tiles.ts";
import type { Look } from "../../runtime/host/library/scene-piece.ts";
import { type Art, frameShown } from "./art.ts";
import { cellSize } from "./shapes.ts";
import { type Moment, magnification, tint, View } from "./view.ts";

export function isBackdrop(look: Look, art: Art): boolean {
  const table = look.imagen ? art.frames(look.imagen).tiles?.table : undefined;
  return Boolean(table?.repiteX || table?.repiteY);
}

export class BackdropView extends View {
  readonly #copies = this.node.addChild(new TilingSprite());

  override place(moment: Moment, poses: Float64Array): void {
    super.place(moment, poses);
    const { projection, ms } = moment;
    const { node, piece, style } = this;
    const copies = this.#copies;
    const frames = style.art.frames(piece.look.imagen);
    const value = (piece.cells?.at(0, 0) ?? 0) & CELL_VALUE;
    const frame = frameShown(frames, value - 1, ms[piece.look.espacio]);
    const zoom = magnification(piece);
    copies.visible = frame !== null && node.scale.x !== 0 && node.scale.y !== 0;
    if (!frame || !copies.visible) return;
    const [width, height] = cellSize(piece.look, style.unit);
    const { repiteX, repiteY } = frames.tiles?.table ?? {};
    const seen = projection.within(node);
    // It starts on a whole copy, so the pattern needs no offset.
    const left = repiteX ? Math.floor(seen.left / width) * width : 0;
    const top = repiteY ? Math.floor(seen.top / height) * height : 0;
    copies.texture = frame.textureAlone(frame.scaleFor(width * zoom, height * zoom));
    copies.alpha = frame.opacity;
    copies.tileScale.set(width / copies.texture.width, height / copies.texture.height);
    copies.position.set(left, top);
    copies.setSize(repiteX ? seen.right - left : width, repiteY ? seen.bottom - top : height);
  }

  protected wear(look: Look): void {
    this.tintOpacity = tint(this.#copies, look.color);
  }

  protected dress(): void {
    this.node.alpha = this.piece.opacidad * this.tintOpacity;
  }
}
