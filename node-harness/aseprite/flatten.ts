// A frame of a sprite as Aseprite shows it: its visible layers, one over another.

import type Aseprite from "ase-parser";
import type { PNG } from "pngjs";
import { BLENDS, type Colour, layOver, normal } from "./blend.ts";
import type { Sprite } from "./parse.ts";

const GROUP = 1;
const CLEAR: Colour = [0, 0, 0, 0];

/** The layers that show, by index, each with its opacity times those of its groups. */
export function visibleLayers({ layers, fades }: Sprite): Map<number, Aseprite.Layer> {
  const visible = new Map<number, Aseprite.Layer>();
  /** Of the latest layer at each depth. */
  const opacities: number[] = [];
  for (const [index, layer] of layers.entries()) {
    const { flags, type, layerChildLevel: depth } = layer;
    const own = (type === GROUP ? fades.groups : fades.layers) ? layer.opacity : 255;
    const opacity = flags.visible && !flags.reference ? own * (opacities[depth - 1] ?? 1) : 0;
    opacities[depth] = opacity / 255;
    if (opacity > 0 && type !== GROUP) visible.set(index, { ...layer, opacity });
  }
  return visible;
}

function colourIn(data: Buffer, index: number, sprite: Sprite, layer: Aseprite.Layer): Colour {
  const byte = (offset: number) => data[(index * sprite.colorDepth) / 8 + offset] ?? 0;
  if (sprite.colorDepth === 32) return [byte(0), byte(1), byte(2), byte(3)];
  if (sprite.colorDepth === 16) return [byte(0), byte(0), byte(0), byte(1)];
  const isClear = byte(0) === sprite.paletteIndex && !layer.flags.background;
  const entry = isClear ? undefined : sprite.palette?.colors[byte(0)];
  return entry ? [entry.red, entry.green, entry.blue, entry.alpha] : CLEAR;
}

interface Pixels {
  width: number;
  height: number;
  at(x: number, y: number): Colour;
}

function pixelsOf(cel: Aseprite.Cel, sprite: Sprite, layer: Aseprite.Layer): Pixels {
  const { w, h, rawCelData, tilemapMetadata: masks } = cel;
  if (!masks) {
    return { width: w, height: h, at: (x, y) => colourIn(rawCelData, y * w + x, sprite, layer) };
  }
  const tileset = sprite.tilesets.find(({ id }) => id === layer.tilesetIndex);
  const { tileWidth = 0, tileHeight = 0, rawTilesetData = Buffer.alloc(0) } = tileset ?? {};
  const at = (x: number, y: number) => {
    const cell = Math.floor(y / tileHeight) * w + Math.floor(x / tileWidth);
    const tile = rawCelData.readUInt32LE(4 * cell);
    let [across, down] = [x % tileWidth, y % tileHeight];
    if (tile & masks.bitmaskForXFlip) across = tileWidth - 1 - across;
    if (tile & masks.bitmaskForYFlip) down = tileHeight - 1 - down;
    if (tile & masks.bitmaskFor90CWRotation) [across, down] = [down, across];
    const row = (tile & masks.bitmaskForTileId) * tileHeight + down;
    return colourIn(rawTilesetData, row * tileWidth + across, sprite, layer);
  };
  return { width: w * tileWidth, height: h * tileHeight, at };
}

/** Draws it with its top left corner at `left`, `top`. */
export function drawFrame(sprite: Sprite, frame: number, into: PNG, left: number, top: number) {
  const celsOf = (index: number) => sprite.frames[index]?.cels ?? [];
  const order = ({ layerIndex, zIndex }: Aseprite.Cel) => layerIndex + zIndex;
  const layers = visibleLayers(sprite);
  for (const cel of celsOf(frame).toSorted((a, b) => order(a) - order(b) || a.zIndex - b.zIndex)) {
    const layer = layers.get(cel.layerIndex);
    const source = celsOf(cel.link ?? frame).find((one) => one.layerIndex === cel.layerIndex);
    if (!layer || !source) continue;
    const { xpos, ypos } = cel;
    const { width, height, at } = pixelsOf(source, sprite, layer);
    const opacity = (cel.opacity / 255) * (layer.opacity / 255);
    const blend = BLENDS[layer.blendMode] ?? normal;
    for (let y = Math.max(0, ypos); y < Math.min(sprite.height, ypos + height); y++) {
      for (let x = Math.max(0, xpos); x < Math.min(sprite.width, xpos + width); x++) {
        const place = 4 * ((top + y) * into.width + left + x);
        layOver(into.data, place, at(x - xpos, y - ypos), opacity, blend);
      }
    }
  }
}
