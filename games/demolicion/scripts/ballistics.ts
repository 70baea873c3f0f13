// How an acorn flies. This file creates nothing, so the bot can import it too.

export const POUCH = { x: 5, y: 3.6 };
export const GRAVITY = 10;
/** Metres per second. */
export const SLOWEST = 6;
export const FASTEST = 25;
/** Launch speed, in m/s, for each pixel that the pointer is dragged. */
export const SPEED_PER_PIXEL = 0.15;

/** Where an acorn is `seconds` after its launch. `wind` is an acceleration to the right. */
export function flightPoint(velocity: Punto, wind: number, seconds: number): Punto {
  return {
    x: POUCH.x + (velocity.x + (wind * seconds) / 2) * seconds,
    y: POUCH.y + (velocity.y - (GRAVITY * seconds) / 2) * seconds,
  };
}
