// One match of a room: its clock, its inputs, and the replays that judge it.

import type { SharedStart } from "../../library/rollback.ts";
import { FRAME_MS } from "../protocol.ts";
import { InputLog } from "./input-log.ts";
import { Judge } from "./judge.ts";
import type { RefereedGame, Setting } from "./setting.ts";

export class RefereedMatch {
  readonly id: string;
  /** When frame 0 is. */
  readonly at: number;
  readonly start: SharedStart;
  readonly names: string[];
  readonly log: InputLog;
  readonly judge: Judge;
  /** Whether its clock has stopped. */
  over = false;

  readonly #room: string;
  readonly #game: RefereedGame;
  readonly #setting: Setting;
  readonly #onVerdict: () => void;
  #replaying = false;
  #reportedEnding = false;

  constructor(
    place: { room: string; game: RefereedGame; setting: Setting; onVerdict(): void },
    names: string[],
    choices: Pick<SharedStart, "dificultad" | "guardado">,
    now: number,
  ) {
    const { setting } = place;
    this.#room = place.room;
    this.#game = place.game;
    this.#setting = setting;
    this.#onVerdict = place.onVerdict;
    this.id = setting.secret().slice(0, 16);
    this.at = Math.round(now + setting.countdownMs);
    this.start = {
      ...choices,
      semilla: setting.seed(),
      jugadores: names.length,
      reloj: setting.wallClock() + setting.countdownMs,
    };
    this.names = names;
    this.log = new InputLog(place.game.table, names.length);
    this.judge = new Judge(names.length);
  }

  /** Closes the frames whose deadline has passed, whoever has not been heard from. */
  closeFrames(now: number): void {
    if (this.over) return;
    const due = Math.min(Math.floor((now - this.at) / FRAME_MS), this.#game.lastFrame);
    this.log.closed = Math.max(this.log.closed, due);
    if (due === this.#game.lastFrame) this.stop();
  }

  /** Stops the clock. The match is still reported if it turns out to have ended. */
  stop(): void {
    if (this.over) return;
    this.over = true;
    this.judge.wantsReplay = true;
    this.deliberate();
    this.#onVerdict();
  }

  /** Acts on what the judge has heard. */
  deliberate(): void {
    const { judge, log } = this;
    this.#announce();
    if (!judge.wantsReplay || this.#replaying) return;
    judge.wantsReplay = false;
    this.#replaying = true;
    const job = { start: this.start, changes: log.changes.slice(), frames: log.closed };
    this.#setting.replay(this.#game, job, (replay) => {
      this.#replaying = false;
      judge.rule(replay);
      this.deliberate();
      this.#onVerdict();
    });
  }

  #announce(): void {
    const { replay, sawEnding } = this.judge;
    const strays = this.judge.takeStrays();
    if (!replay || (strays.length === 0 && sawEnding === this.#reportedEnding)) return;
    this.#reportedEnding = sawEnding;
    this.over ||= sawEnding;
    this.#setting.report({
      sala: this.#room,
      juego: this.#game.bundle.nombre,
      id: this.id,
      jugadores: this.names,
      partida: replay.scoreboard,
      grabacion: replay.recording,
      desviados: strays.map((seat) => seat + 1),
    });
    this.#onVerdict();
  }
}
