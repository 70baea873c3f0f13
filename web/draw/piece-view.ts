// What draws one piece: a shape, an image, a text or a grid, or for a button several of them.

import { Color, Container, Graphics, Sprite, Text, TilingSprite } from "pixi.js";
import type { Aspecto } from "../../runtime/host/contract/scene.ts";
import type { Art } from "./art.ts";
import { GridView } from "./grid-view.ts";
import { type Detail, middle, strokeWidth, trace } from "./shapes.ts";

const ALIGN = { izquierda: "left", centro: "center", derecha: "right" } as const;
const ANCHOR = { izquierda: 0, centro: 0.5, derecha: 1 } as const;
/** Letters taller than this many device pixels are drawn smaller and stretched. */
const TALLEST_LETTERS = 400;

/** A piece whose look differs in none of these keeps its parts, as when it only fades or animates. */
function partsKey(look: Aspecto): string {
  if (look.forma === "rejilla") return "rejilla";
  const { forma, ancho, alto, radio, borde, grosor, redondeo, puntos, cerrada, imagen, mosaico } =
    look;
  const { texto, tamano, fuente, negrita, alineacion, colorTexto, encima, activo } = look;
  const paint = imagen && forma !== "texto" ? [mosaico > 0] : [look.color];
  const letters = [texto, tamano, fuente, negrita, alineacion, colorTexto, encima, activo];
  return JSON.stringify([
    forma,
    ancho,
    alto,
    radio,
    borde,
    grosor,
    redondeo,
    puntos,
    cerrada,
    paint,
    letters,
  ]);
}

function shape(look: Aspecto, detail: Detail): Graphics {
  const graphics = trace(new Graphics(), look, detail.unit);
  const line = { width: strokeWidth(look.grosor, detail), join: "round", cap: "round" } as const;
  if (look.forma === "linea") {
    const color = look.color || look.borde;
    return color ? graphics.stroke({ ...line, color }) : graphics;
  }
  if (look.color && !look.imagen) graphics.fill(look.color);
  if (look.borde) graphics.stroke({ ...line, color: look.borde });
  return graphics;
}

function letters(look: Aspecto, detail: Detail, art: Art): Text {
  const { tamano = 1, alineacion = "centro" } = look;
  const isButton = look.forma === "boton";
  const unit = Math.min(detail.unit, TALLEST_LETTERS / tamano);
  const room = isButton ? look.ancho - Math.min(tamano, look.ancho / 8) : look.ancho;
  const outline = {
    color: look.borde,
    width: 2 * strokeWidth(look.grosor, { ...detail, unit }),
    join: "round",
  } as const;
  return new Text({
    text: look.texto ?? "",
    anchor: { x: ANCHOR[alineacion], y: 0.5 },
    x: isButton ? (ANCHOR[alineacion] - 0.5) * room * detail.unit : 0,
    scale: detail.unit / unit,
    // Sharp on the screen; in the world it would jitter against what moves with it.
    roundPixels: look.espacio === "pantalla",
    style: {
      fontFamily: art.fonts(look.fuente),
      fontSize: Math.max(1, tamano * unit),
      fontWeight: look.negrita ? "700" : "400",
      fill: (isButton ? look.colorTexto : look.color) || "#0000",
      align: ALIGN[alineacion],
      wordWrap: room > 0,
      wordWrapWidth: room * unit,
      ...(look.borde && !isButton ? { stroke: outline } : {}),
    },
  });
}

export class PieceView extends Container {
  readonly detail: Detail;
  look: Aspecto | null = null;
  grid: GridView | null = null;
  readonly #art: Art;
  #image: Sprite | TilingSprite | null = null;
  #partsKey = "";

  constructor(art: Art, detail: Detail) {
    super();
    this.#art = art;
    this.detail = detail;
  }

  wear(look: Aspecto): void {
    if (look === this.look) return;
    this.look = look;
    this.visible = look.visible;
    if (!look.visible) return;
    this.alpha = look.opacidad * (look.activo === false && !look.imagen ? 0.5 : 1);
    this.blendMode = look.brillo ? "add" : "normal";
    const key = partsKey(look);
    if (key !== this.#partsKey) this.#build(look);
    this.#partsKey = key;
    if (this.#image) this.#dress(this.#image, look);
  }

  /** Frees its parts. Images' textures belong to the `Art`. */
  discard(): void {
    this.destroy({ children: true, context: true, style: true });
  }

  #build(look: Aspecto): void {
    const { detail } = this;
    for (const part of this.removeChildren()) part.destroy();
    this.#image = null;
    if (look.forma === "rejilla") {
      this.grid = this.addChild(new GridView(this.#art, detail));
      return;
    }
    if (look.forma !== "texto") {
      if (look.imagen)
        this.#image = this.addChild(look.mosaico > 0 ? new TilingSprite() : new Sprite());
      if (!look.imagen || look.borde) this.addChild(shape(look, detail));
      if (look.encima && look.activo && look.color && !look.imagen) {
        this.addChild(trace(new Graphics(), look, detail.unit).fill("#ffffff22"));
      }
    }
    if (look.texto) this.addChild(letters(look, detail, this.#art));
  }

  #dress(image: Sprite | TilingSprite, look: Aspecto): void {
    const { unit } = this.detail;
    const [width, height] = [look.ancho * unit, look.alto * unit];
    const zoom = Math.abs(look.escala) * Math.max(Math.abs(look.escalaX), Math.abs(look.escalaY));
    if (image instanceof TilingSprite) {
      image.texture = this.#art.texture(look.imagen, look.fotograma, look.mosaico * unit * zoom, 0);
      image.tileScale.set((look.mosaico * unit) / image.texture.width);
    } else {
      image.texture = this.#art.texture(look.imagen, look.fotograma, width * zoom, height * zoom);
    }
    const [x, y] = middle(look, unit);
    image.position.set(x - width / 2, y - height / 2);
    image.setSize(width, height);
    image.tint = look.color || "#fff";
    image.alpha = Color.shared.setValue(look.color || "#fff").alpha;
  }
}
