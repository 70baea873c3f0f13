// Laying one pixel over another, in Aseprite's blend modes.

/** Red, green, blue and alpha, from 0 to 255. */
export type Colour = readonly [number, number, number, number];

/** Of one channel, from 0 to 1. */
export type Blend = (below: number, above: number) => number;

export const normal: Blend = (_, above) => above;
const screen: Blend = (below, above) => below + above - below * above;
const hardLight: Blend = (below, above) =>
  above < 0.5 ? 2 * below * above : screen(below, 2 * above - 1);
const divide: Blend = (below, above) => (below === 0 ? 0 : Math.min(1, below / above));

function softLight(below: number, above: number): number {
  if (above <= 0.5) return below - (1 - 2 * above) * below * (1 - below);
  const lit = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
  return below + (2 * above - 1) * (lit - below);
}

/** By their number in a file. Those of hue, saturation, colour and luminosity, 12 to 15, are not here. */
export const BLENDS: Record<number, Blend> = {
  0: normal,
  1: (below, above) => below * above,
  2: screen,
  3: (below, above) => hardLight(above, below),
  4: Math.min,
  5: Math.max,
  6: (below, above) => divide(below, 1 - above),
  7: (below, above) => 1 - divide(1 - below, above),
  8: hardLight,
  9: softLight,
  10: (below, above) => Math.abs(below - above),
  11: (below, above) => below + above - 2 * below * above,
  16: (below, above) => Math.min(1, below + above),
  17: (below, above) => Math.max(0, below - above),
  18: divide,
};

/** `at` is where the pixel starts in `pixels`, whose alpha is not premultiplied. */
export function layOver(pixels: Buffer, at: number, colour: Colour, opacity: number, blend: Blend) {
  const [alphaBelow, alphaAbove] = [pixels.readUInt8(at + 3) / 255, (colour[3] / 255) * opacity];
  if (alphaAbove === 0) return;
  const alpha = alphaAbove + alphaBelow * (1 - alphaAbove);
  for (const channel of [0, 1, 2] as const) {
    const [below, above] = [pixels.readUInt8(at + channel) / 255, colour[channel] / 255];
    const mixed = above + alphaBelow * (blend(below, above) - above);
    pixels[at + channel] = Math.round(255 * (below + (mixed - below) * (alphaAbove / alpha)));
  }
  pixels[at + 3] = Math.round(255 * alpha);
}
