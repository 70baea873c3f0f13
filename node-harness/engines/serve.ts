// The far end of a link to a wasm engine. It runs in a Worker, of Node or of a page.

import type { Motor } from "../../runtime/host/library/engine.ts";

/** The first message of a Worker, once its module is loaded. */
export const READY = "listo";

/** Returns the function that answers one request. It throws if the module traps. */
export function serve(motor: Motor, post: (line: string) => void): (request: string) => void {
  const beat = (done: number, total: number) => post(JSON.stringify({ latido: [done, total] }));
  return (request) => post(motor.atender(request, beat));
}
