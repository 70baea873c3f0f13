import { writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";

/**
 * Replaces a file in one step, or throws and leaves it as it was. The library would take a short
 * write for a whole one, so Node fills the temporary file.
 * @param {string} file
 * @param {string | Uint8Array} content
 * @param {import("write-file-atomic").Options} [options]
 */
export function writeWhole(file, content, options) {
  const tmpfileCreated = (/** @type {string} */ temporary) => writeFileSync(temporary, content);
  writeFileAtomic.sync(file, "", { ...options, tmpfileCreated });
}
