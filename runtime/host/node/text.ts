import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Of a bundle or a recording. The core has the same limit. */
export const MAX_BYTES = 16 * 1024 * 1024;

/** UTF-8, or UTF-16 with a byte order mark. The text has no mark, and no half characters. */
export function decode(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
}
