// The protocol's one binary message: how a secret match's scene has changed, in MessagePack. A whole
// number takes as few bytes as it needs, and any other goes as a float, which is finer than a screen.

import { Decoder, Encoder } from "@msgpack/msgpack";
import type { CambiosDeEscena } from "../library/scene-changes.ts";

const encoder = new Encoder({ forceFloat32: true });
const decoder = new Decoder();

export function packScene({ numbers, cells, text }: CambiosDeEscena): Uint8Array {
  return encoder.encode([Array.from(numbers), Array.from(cells), text]);
}

export function unpackScene(packet: Uint8Array): CambiosDeEscena {
  const [numbers, cells, text] = decoder.decode(packet) as [number[], number[], string];
  return { numbers: Float64Array.from(numbers), cells: Uint32Array.from(cells), text };
}
