// What hosts know of a recording's two formats. Only the core reads the packed one.

import { limit } from "./limits.ts";
import type { Grabacion } from "./types.ts";

export const NEWEST_RECORDING_FORMAT = 2;

/** Pairs of frames and value, by channel. */
export type PlainInputs = Exclude<Grabacion["entradas"], string>;

/** Undefined for a packed recording. */
export function plainInputs({ entradas }: Grabacion): PlainInputs | undefined {
  return typeof entradas === "string" ? undefined : entradas;
}

/** The most bytes that a recording like this one may have. Only a packed one has that key. */
export function recordingLimit(text: string): number {
  return limit(text.includes('"canales"') ? "recording_bytes" : "plain_recording_bytes");
}
