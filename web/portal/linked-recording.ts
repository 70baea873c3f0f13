// The recording that a link of the explorer's page carries in its address.

import { limit } from "../../runtime/host/contract/limits.ts";
import { RECORDING_FRAGMENT } from "../../runtime/host/contract/preview-link.ts";

/** What cannot be unpacked is passed on as an empty text, which the player refuses as unreadable. */
export async function linkedRecording(): Promise<string | undefined> {
  if (!location.hash.startsWith(RECORDING_FRAGMENT)) return undefined;
  const packed = location.hash
    .slice(RECORDING_FRAGMENT.length)
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      size += chunk.length;
      if (size > limit("recording_bytes")) out.error();
      else out.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
    const unpacked = bytes.stream().pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unpacked.pipeThrough(bounded)).text();
  } catch {
    return "";
  }
}
