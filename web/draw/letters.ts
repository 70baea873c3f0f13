// The text of a `texto` or a `boton`.

import { CanvasTextMetrics, type Text, type TextStyleOptions } from "pixi.js";
import { bestLanguage } from "../../runtime/host/contract/phrase.ts";
import { type Look, textOf } from "../../runtime/host/library/scene-piece.ts";
import { strokeWidth } from "./shapes.ts";
import type { Style } from "./view.ts";

const ALIGN = { izquierda: "left", centro: "center", derecha: "right" } as const;
const ANCHOR = { izquierda: 0, centro: 0.5, derecha: 1 } as const;
/** Letters taller than this many device pixels are drawn smaller and stretched. */
const TALLEST_LETTERS = 400;
/** In sizes, as src/world/text/text_size.cpp measures. */
const LINE_HEIGHT = 1.25;
/** The outline of a button's letters, as a share of their height. */
const BUTTON_OUTLINE = 0.08;

/** The style that each node was last given, as JSON. A new style draws the letters again. */
const styles = new WeakMap<Text, string>();

/** The core says where a text breaks, or may. */
function linesOf(look: Look, languages: readonly string[]): string[][] {
  const { renglones = {} } = look;
  const offered = Object.keys(renglones);
  const language = bestLanguage(offered, languages) ?? offered[0] ?? "";
  return renglones[language] ?? [[textOf(look, languages)]];
}

/** As many runs to a line as fit, and at least one. */
function filled([first = "", ...rest]: string[], fits: (text: string) => boolean): string[] {
  if (rest.length === 0) return [first];
  const lines: string[] = [];
  let line = first;
  for (const run of rest) {
    const staysOn = line.trim() === "" || fits((line + run).trimEnd());
    if (!staysOn) lines.push(line);
    line = staysOn ? line + run : run;
  }
  return [...lines, line].map((text) => text.trimEnd());
}

export function spell(node: Text, look: Look, style: Style): void {
  const { tamano = 1, alineacion = "centro" } = look;
  const isButton = look.forma === "boton";
  const unit = Math.min(style.unit, TALLEST_LETTERS / tamano);
  const room = isButton ? look.ancho - Math.min(tamano, look.ancho / 8) : look.ancho;
  const color = isButton ? look.bordeTexto : look.borde;
  const outline = strokeWidth(isButton ? tamano * BUTTON_OUTLINE : look.grosor, { ...style, unit });
  const fontSize = Math.max(1, tamano * unit);
  const options: TextStyleOptions = {
    fontFamily: style.art.fonts(look.fuente),
    fontSize,
    lineHeight: LINE_HEIGHT * fontSize,
    fontWeight: look.negrita ? "700" : "400",
    fill: (isButton ? look.colorTexto : look.color) || "#0000",
    align: ALIGN[alineacion],
    ...(color
      ? { stroke: { color, width: 2 * outline, join: "round" }, padding: Math.ceil(outline) }
      : {}),
  };
  const key = JSON.stringify(options);
  if (styles.get(node) !== key) node.style = options;
  styles.set(node, key);
  const fits = (text: string) =>
    CanvasTextMetrics.measureText(text, node.style).maxLineWidth <= room * unit;
  const lines = linesOf(look, style.languages).flatMap((runs) => filled(runs, fits));
  node.text = lines.join("\n");
  node.scale.set(style.unit / unit);
  const aligned = ANCHOR[alineacion];
  const anchorX = isButton || look.anclaX === 0.5 ? aligned : look.anclaX;
  const x = isButton ? (aligned - 0.5) * room * style.unit : 0;
  const anchorY = isButton ? 0.5 : look.anclaY;
  // PixiJS moves the lines down by their outline, and may leave that out of its own height.
  const height = (lines.length * LINE_HEIGHT * fontSize + (color ? 2 * outline : 0)) * node.scale.y;
  node.position.set(Math.round(x - anchorX * node.width), Math.round(-anchorY * height));
  // Sharp on the screen; in the world it would jitter against what moves with it.
  node.roundPixels = look.espacio === "pantalla";
}
