import { outlineOf } from "../contract/outline.ts";
import type { Grabacion } from "../contract/types.ts";

/** The game and the rules that a recording names. Only the core judges whether that is true. */
export type RecordingHead = Grabacion["juego"] & Pick<Grabacion, "reglas">;

/** Takes a recording or its text. Undefined for anything that names no game. */
export function recordingHead(recording: unknown): RecordingHead | undefined {
  const keys =
    typeof recording === "string" ? outlineOf(recording.replace(/^\uFEFF/, "")).keys : recording;
  const { nombre, identidad } = Object(Object(keys).juego);
  const { reglas } = Object(keys);
  const isNamed = typeof nombre === "string" && typeof identidad === "string";
  return isNamed ? { nombre, identidad, reglas: Number.isInteger(reglas) ? reglas : 0 } : undefined;
}

export interface RecordingSummary extends Pick<Grabacion, "semilla" | "dificultad"> {
  partida: Pick<Grabacion["partida"], "resultado" | "cuadros" | "puntaje">;
}

/** Of a text that the core has accepted, which may yet be padded with keys that it ignores. */
export function recordingSummary(text: string): RecordingSummary {
  return outlineOf(text.replace(/^\uFEFF/, "")).keys as unknown as RecordingSummary;
}

/** The last frame that it plays. The one in which a script faulted may not have been counted. */
export function lastFrameOf(text: string): number {
  const { cuadros, resultado } = recordingSummary(text).partida;
  return cuadros + Number(resultado === "error");
}
