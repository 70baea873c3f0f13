// A piece that is a shape, a text, or an image that repeats, is sliced or has something over it.

import { Graphics, NineSliceSprite, Sprite, Text, Texture, TilingSprite } from "pixi.js";
import type { Look } from "../../runtime/host/library/scene-piece.ts";
import { frameShown } from "./art.ts";
import { glowTexture } from "./darkness.ts";
import type { Frame } from "./frame.ts";
import { spell } from "./letters.ts";
import { lineOf, middle, pivotOf, trace } from "./shapes.ts";
import { type Moment, magnification, tint, View } from "./view.ts";

type Picture = Sprite | TilingSprite | NineSliceSprite;

const isGlow = (look: Look) => look.mezcla === "luz" && look.forma === "circulo" && !look.imagen;

function pictureKind(look: Look): (new (texture: Texture) => Picture) | null {
  if (isGlow(look)) return Sprite;
  if (!look.imagen || look.forma === "texto") return null;
  return look.mosaico > 0 ? TilingSprite : look.esquinas > 0 ? NineSliceSprite : Sprite;
}

export class FigureView extends View {
  #picture: Picture | null = null;
  #shape: Graphics | null = null;
  #letters: Text | null = null;

  protected wear(look: Look): void {
    const { node, style } = this;
    node.pivot.set(...pivotOf(look, style.unit));
    const Kind = pictureKind(look);
    if (this.#picture?.constructor !== Kind) {
      this.#picture?.destroy();
      this.#picture = Kind && node.addChildAt(new Kind(Texture.EMPTY), 0);
    }
    if (this.#picture) this.tintOpacity = tint(this.#picture, look.color);
    this.#shape?.clear();
    if (look.forma !== "texto" && (!Kind || look.borde)) {
      this.#shape ??= node.addChildAt(new Graphics(), Kind ? 1 : 0);
      this.#drawShape(this.#shape, look, !Kind);
    }
    if (look.texto || look.traducciones) this.#letters ??= node.addChild(new Text());
    if (this.#letters) spell(this.#letters, look, style);
  }

  protected dress({ ms }: Moment): void {
    const { piece, style } = this;
    const { look } = piece;
    const picture = this.#picture;
    this.node.alpha = piece.opacidad * (look.activo === false && !look.imagen ? 0.5 : 1);
    this.animates = false;
    if (!picture) return;
    const [x, y] = middle(look, style.unit);
    const [width, height] = [look.ancho * style.unit, look.alto * style.unit];
    if (isGlow(look)) {
      picture.texture = glowTexture();
      picture.alpha = this.tintOpacity;
    } else {
      const frames = style.art.frames(look.imagen);
      const frame = frameShown(frames, piece.fotograma, ms[look.espacio]);
      this.animates = frames.tiles?.isAnimated(piece.fotograma + 1) === true;
      picture.alpha = this.tintOpacity * (frame?.opacity ?? 0);
      if (frame) this.#show(picture, frame, width, height);
    }
    picture.position.set(x - width / 2, y - height / 2);
    picture.setSize(width, height);
  }

  #drawShape(graphics: Graphics, look: Look, filled: boolean): void {
    const line = lineOf(look, this.style);
    trace(graphics, look, this.style.unit);
    if (look.forma === "linea") {
      const color = look.color || look.borde;
      if (color) graphics.stroke({ ...line, color });
      return;
    }
    if (look.color && filled) graphics.fill(look.color);
    if (look.borde) graphics.stroke({ ...line, color: look.borde });
    if (look.encima && look.activo && look.color && filled)
      trace(graphics, look, this.style.unit).fill("#ffffff22");
  }

  #show(picture: Picture, frame: Frame, width: number, height: number): void {
    const { look } = this.piece;
    const { unit, fit } = this.style;
    const zoom = magnification(this.piece);
    if (picture instanceof TilingSprite) {
      picture.texture = frame.textureAlone(frame.scaleFor(look.mosaico * unit * zoom, 0));
      picture.tileScale.set((look.mosaico * unit) / picture.texture.width);
    } else if (picture instanceof NineSliceSprite) {
      const { fullWidth, fullHeight } = frame.cut;
      const pixels = Math.min(Math.max(look.esquinas, 1), fullWidth / 2, fullHeight / 2);
      const wanted = look.grosor > 0 ? look.grosor * unit : pixels * fit;
      const edge = Math.max(1, Math.round(Math.min(wanted, width / 2, height / 2)));
      picture.texture = frame.textureAlone(edge / pixels);
      picture.leftWidth = picture.rightWidth = picture.topHeight = picture.bottomHeight = edge;
      picture.roundPixels = look.espacio === "pantalla";
    } else {
      picture.texture = frame.texture(frame.scaleFor(width * zoom, height * zoom));
    }
  }
}
