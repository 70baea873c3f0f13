// An online source as its cards and its bar see it.

import type { Dificultad } from "../../runtime/host/contract/types.ts";
import type { Stage } from "../player/stage.ts";
import type { Words } from "../words/words.ts";
import type { Status } from "./messages.ts";

export interface Seat {
  readonly stage: Stage;
  readonly status: Status;
  readonly name: string;
  readonly difficulty: Dificultad;
  /** The link for friends. Without one, the room is the preview's. */
  readonly invitation?: string;

  rename(name: string): void;
  setReady(ready: boolean, difficulty?: Dificultad): void;
  download(): void;
  quit(): void;
}

/** `seat` is from 1. */
export const nameOf = (name: string | undefined, seat: number, { online }: Words) =>
  name || online.player(seat);
