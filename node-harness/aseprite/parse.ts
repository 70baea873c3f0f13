// An `.aseprite` file, as its frames, layers and cels.

import Aseprite from "ase-parser";

const HEADER = { magic: 4, flags: 14 };
const MAGIC = 0xa5e0;
const FRAME = { oldChunkCount: 6, chunkCount: 12 };
const CHUNK_HEADER_BYTES = 6;

interface Reader extends Aseprite {
  _buffer: Buffer;
  _offset: number;
  readFrame(): void;
  readChunk(): { chunkSize: number };
}

/** The parser, with two parts of the format that it leaves out. */
export class Sprite extends (Aseprite as new (bytes: Buffer, name: string) => Reader) {
  /** Whether the file's opacities count: none do in the oldest, and those of groups seldom. */
  readonly fades: { layers: boolean; groups: boolean };
  #nextChunk: number | undefined;

  /** Throws if the file is damaged. */
  constructor(bytes: Buffer) {
    super(bytes, "");
    if (bytes.readUInt16LE(HEADER.magic) !== MAGIC) throw new RangeError("no Aseprite header");
    const flags = bytes.readUInt32LE(HEADER.flags);
    this.fades = { layers: (flags & 1) !== 0, groups: (flags & 2) !== 0 };
    this.parse();
  }

  /** LibreSprite and older versions count a frame's chunks in another field. */
  override readFrame(): void {
    const [bytes, start] = [this._buffer, this._offset];
    const count =
      bytes.readUInt32LE(start + FRAME.chunkCount) ||
      bytes.readUInt16LE(start + FRAME.oldChunkCount);
    bytes.writeUInt32LE(count, start + FRAME.chunkCount);
    this.#nextChunk = undefined;
    super.readFrame();
    this._offset = start + bytes.readUInt32LE(start);
  }

  /** A chunk may end in fields that the parser does not know, such as a layer's UUID. */
  override readChunk(): { chunkSize: number } {
    const start = this.#nextChunk ?? this._offset;
    this._offset = start;
    const chunk = super.readChunk();
    if (chunk.chunkSize < CHUNK_HEADER_BYTES) throw new RangeError("a chunk has no size");
    this.#nextChunk = start + chunk.chunkSize;
    return chunk;
  }
}
