// The text of a `texto` or a `boton`.

import type { Text, TextStyleOptions } from "pixi.js";
import { type Look, textOf } from "../../runtime/host/library/scene-piece.ts";
import { strokeWidth } from "./shapes.ts";
import type { Style } from "./view.ts";

const ALIGN = { izquierda: "left", centro: "center", derecha: "right" } as const;
const ANCHOR = { izquierda: 0, centro: 0.5, derecha: 1 } as const;
/** Letters taller than this many device pixels are drawn smaller and stretched. */
const TALLEST_LETTERS = 400;
/** The outline of a button's letters, as a share of their height. */
const BUTTON_OUTLINE = 0.08;

/** The style that each node was last given, as JSON. A new style draws the letters again. */
const styles = new WeakMap<Text, string>();

export function spell(node: Text, look: Look, style: Style): void {
  const { tamano = 1, alineacion = "centro" } = look;
  const isButton = look.forma === "boton";
  const unit = Math.min(style.unit, TALLEST_LETTERS / tamano);
  const room = isButton ? look.ancho - Math.min(tamano, look.ancho / 8) : look.ancho;
  const color = isButton ? look.bordeTexto : look.borde;
  const outline = strokeWidth(isButton ? tamano * BUTTON_OUTLINE : look.grosor, { ...style, unit });
  const options: TextStyleOptions = {
    fontFamily: style.art.fonts(look.fuente),
    fontSize: Math.max(1, tamano * unit),
    fontWeight: look.negrita ? "700" : "400",
    fill: (isButton ? look.colorTexto : look.color) || "#0000",
    align: ALIGN[alineacion],
    wordWrap: room > 0,
    wordWrapWidth: room * unit,
    ...(color ? { stroke: { color, width: 2 * outline, join: "round" } } : {}),
  };
  const key = JSON.stringify(options);
  if (styles.get(node) !== key) node.style = options;
  styles.set(node, key);
  node.text = textOf(look, style.languages);
  node.scale.set(style.unit / unit);
  const aligned = ANCHOR[alineacion];
  const anchorX = isButton || look.anclaX === 0.5 ? aligned : look.anclaX;
  const x = isButton ? (aligned - 0.5) * room * style.unit : 0;
  const anchorY = isButton ? 0.5 : look.anclaY;
  node.position.set(Math.round(x - anchorX * node.width), Math.round(-anchorY * node.height));
  // Sharp on the screen; in the world it would jitter against what moves with it.
  node.roundPixels = look.espacio === "pantalla";
}
