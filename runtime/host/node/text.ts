import { types } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Binary content of any form, as plain bytes. Undefined for anything else. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (types.isAnyArrayBuffer(value)) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** UTF-8, or UTF-16 with a byte order mark. The text has no mark, and no half characters. */
export function decode(content: string | Uint8Array): string {
  return legacyHookDecode(typeof content === "string" ? Buffer.from(content) : content);
}
