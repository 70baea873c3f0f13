import { check, type Kind } from "./checks.ts";
import { interpolar, limitar } from "./matematicas.ts";

export const COLOUR: Kind = [
  'un color como (a colour such as) "#3c9"',
  (value) => typeof value === "string" && /^(#([\da-f]{3}|[\da-f]{6}|[\da-f]{8}))?$/i.test(value),
];

/** Red, green, blue and opacity, from 0 to 255. No colour is `other`, made transparent. */
function channelsOf(colour: Color, other: Color): number[] {
  if (colour === "") return [...channelsOf(other || "#000", "").slice(0, 3), 0];
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5, 7].map((at) => Number.parseInt(digits.slice(at, at + 2) || "ff", 16));
}

/** The colour at each share of the way between two. */
export function blendOf(from: Color, to: Color): (share: number) => Color {
  const [first, last] = [channelsOf(from, to), channelsOf(to, from)];
  return (share) => {
    if (share === 0 || share === 1) return share === 0 ? from : to;
    let colour = "#";
    for (let index = 0; index < 4; index++) {
      const level = limitar(Math.round(interpolar(first[index], last[index], share)), 0, 255);
      if (index < 3 || level < 255) colour += level.toString(16).padStart(2, "0");
    }
    return colour;
  };
}

/** Interpolate colours: `desde` at 0, and `hasta` at 1. */
export function interpolarColor(desde: Color, hasta: Color, parte: number): Color {
  check("interpolarColor", "desde", desde, COLOUR);
  check("interpolarColor", "hasta", hasta, COLOUR);
  return blendOf(desde, hasta)(parte);
}
