// Writes `.aseprite` files, by the format's specification.

import { deflateSync } from "node:zlib";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const words = (...values) => Buffer.from(Int16Array.from(values).buffer);
const dwords = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const zeros = (count) => Buffer.alloc(count);
const text = (name) => bytes(words(name.length), name);
const sized = (...parts) => bytes(dwords(bytes(...parts).length + 4), ...parts);
const chunk = (type, ...parts) => sized(words(type), ...parts);
const packed = (pixels) => deflateSync(bytes(...pixels));

/** `more` is what follows the name: a tileset's index, a UUID. */
export const layer = ({
  flags = 1,
  type = 0,
  depth = 0,
  blend = 0,
  opacity = 255,
  more = [],
} = {}) =>
  chunk(0x2004, words(flags, type, depth, 0, 0, blend), [opacity, 0, 0, 0], text("capa"), more);

const celOf = (type, index, { x = 0, y = 0, opacity = 255, z = 0 }, ...rest) =>
  chunk(0x2005, words(index, x, y), [opacity], words(type, z), zeros(5), ...rest);

/** One row of pixels, unless `width` is given. */
export const cel = (index, pixels, { width = pixels.length, ...place } = {}) =>
  celOf(2, index, place, words(width, pixels.length / width), packed(pixels));

export const linkedCel = (index, frame) => celOf(1, index, {}, words(frame));

export const tilemapCel = (index, tiles) => {
  const masks = dwords(0x1fffffff, 0x80000000, 0x40000000, 0x20000000);
  return celOf(
    3,
    index,
    {},
    words(tiles.length, 1, 32),
    masks,
    zeros(10),
    packed([dwords(...tiles)]),
  );
};

/** Of tiles that are two pixels by one. */
export const tileset = (pixels) => {
  const about = [dwords(0, 2, pixels.length / 2), words(2, 1), zeros(16), text("")];
  return chunk(0x2023, ...about, dwords(packed(pixels).length), packed(pixels));
};

export const palette = (colours) =>
  chunk(0x0004, words(1), [0, colours.length], ...colours.map((colour) => colour.slice(0, 3)));

/** Each frame is a list of chunks. An `old` file counts them in the first field alone. */
export function sprite(frames, { width = 2, height = 1, depth = 32, flags = 1, old = false } = {}) {
  const header = bytes(
    words(0xa5e0, frames.length, width, height, depth),
    dwords(flags),
    zeros(110),
  );
  const frameOf = (chunks) =>
    sized(words(0xf1fa, chunks.length, 100, 0), dwords(old ? 0 : chunks.length), ...chunks);
  return sized(header, ...frames.map(frameOf));
}
