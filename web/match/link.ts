import { Link } from "./rpc.ts";
import type { MatchCalls } from "./worker.ts";

export type MatchLink = Link<MatchCalls>;

/** A new Worker for matches. It starts to download the engine at once. */
export const matchLink = (): MatchLink =>
  new Link(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }), true);
