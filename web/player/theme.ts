// The colours and the font that a manifest gives to the cards and the toolbar.

import { Color } from "pixi.js";
import type { Pagina } from "../../runtime/host/contract/types.ts";

const mix = (colour: string, share: number, other: string) =>
  `color-mix(in srgb, var(${colour}) ${share}%, var(${other}))`;

/** Whether black reads better than white on a colour. */
function isLight(colour: string): boolean {
  const { red, green, blue } = new Color(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.55;
}

const inkOn = (colour: string) => (isLight(colour) ? "#14181f" : "#ffffff");

/** The shades that the author does not give follow from those that they do. */
export function applyTheme(
  root: HTMLElement,
  { colores = {} }: Pagina = {},
  font?: FontFace,
): void {
  const { fondo, tarjeta = fondo, texto = tarjeta && inkOn(tarjeta), acento } = colores;
  const light = tarjeta !== undefined && isLight(tarjeta);
  if (font) document.fonts.add(font);
  const properties = {
    "--backdrop": fondo,
    "--panel": tarjeta,
    "--ground": tarjeta,
    "--ink": texto,
    "--accent": acento ?? (light && "#15803d"),
    "--on-accent": acento ? inkOn(acento) : tarjeta && (light ? "#ffffff" : "#14181f"),
    "--deep": tarjeta && mix("--ink", 5, "--panel"),
    "--raised": texto && mix("--ink", 14, "--panel"),
    "--line": texto && mix("--ink", 24, "--panel"),
    "--dim": texto && mix("--ink", 72, "--panel"),
    "--gold": tarjeta && "var(--ink)",
    "--danger": light && "#b4232f",
    "color-scheme": light && "light",
    "font-family": font && `${font.family}, system-ui, sans-serif`,
  };
  for (const [name, value] of Object.entries(properties))
    root.style.setProperty(name, value || null);
}
