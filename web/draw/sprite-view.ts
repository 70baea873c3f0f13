// A piece that is only an image. Games have thousands, so it is one bare sprite.

import { Sprite, Texture } from "pixi.js";
import type { Look, Piece } from "../../runtime/host/library/scene-piece.ts";
import { type Frames, frameShown } from "./art.ts";
import { type Moment, magnification, type Style, tint, View } from "./view.ts";

export function isSprite(look: Look): boolean {
  const plain = look.forma === "caja" || look.forma === "circulo" || look.forma === "capsula";
  return plain && look.imagen !== "" && !look.borde && look.mosaico === 0 && look.esquinas === 0;
}

export class SpriteView extends View<Sprite> {
  #frames: Frames = { at: () => null };

  constructor(piece: Piece, style: Style) {
    super(piece, style, new Sprite());
  }

  protected wear(look: Look): void {
    this.#frames = this.style.art.frames(look.imagen);
    this.tintOpacity = tint(this.node, look.color);
    this.node.anchor.set(look.anclaX, look.anclaY);
  }

  protected dress({ ms }: Moment): void {
    const { piece, node } = this;
    const { ancho, alto, espacio } = piece.look;
    const unit = this.style.unit * magnification(piece);
    const frame = frameShown(this.#frames, piece.fotograma, ms[espacio]);
    const texture = frame?.texture(frame.scaleFor(ancho * unit, alto * unit)) ?? Texture.EMPTY;
    this.animates = this.#frames.tiles?.isAnimated(piece.fotograma + 1) === true;
    this.perUnitX = texture.width / ancho;
    this.perUnitY = texture.height / alto;
    node.texture = texture;
    node.alpha = piece.opacidad * this.tintOpacity * (frame?.opacity ?? 0);
  }
}
