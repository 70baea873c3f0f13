const MAX_BYTES = 1024 * 1024;
/** An upload that is too large is still read this far, and dropped, before its connection is cut. */
const MAX_DROPPED_BYTES = 32 * MAX_BYTES;

/**
 * The body of a request, or undefined if it is over 1 MiB. Answering while a browser is still
 * sending would show it a network error in place of the refusal.
 */
export async function readUpload(request: Request): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes <= MAX_BYTES) chunks.push(chunk);
    else if (bytes > MAX_DROPPED_BYTES) break;
  }
  return bytes <= MAX_BYTES ? Buffer.concat(chunks) : undefined;
}
