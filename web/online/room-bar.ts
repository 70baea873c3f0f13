// The toolbar of an online match: who is playing, who has dropped, and one's own delay.

import type { Scene } from "../../runtime/host/library/scene.ts";
import { LEAST_DELAY } from "../../runtime/host/online/peer/input-delay.ts";
import { MoveList } from "../player/move-list.ts";
import { StageTools } from "../player/stage-tools.ts";
import { fill, h, setText } from "../ui/dom.ts";
import { nameOf, type Seat } from "./seat.ts";

/** From this round trip, corrections are plain to see. */
const SLOW_MS = 200;

export class RoomBar {
  readonly element: HTMLElement;
  readonly #seat: Seat;
  readonly #tools: StageTools;
  readonly #moves: MoveList;
  readonly #players = h("span", { class: "roster essential", role: "status" });
  readonly #delay = h("span", { class: "delay essential" });
  #listed = "";

  constructor(seat: Seat) {
    this.#seat = seat;
    this.#tools = new StageTools(seat.stage);
    this.#moves = new MoveList(seat.stage);
    // An online match has no pause in which to find it.
    this.#tools.elements[0]?.classList.add("essential");
    const parts = [this.#players, this.#moves.element, this.#delay, ...this.#tools.elements];
    this.element = h("div", { class: "bar online" }, h("div", { class: "tools" }, ...parts));
  }

  /** Follows a change of status. */
  refresh(): void {
    const { room, roundTrip, match, connected } = this.#seat.status;
    const { words } = this.#seat.stage;
    const { online } = words;
    const extra = (match?.inputDelay ?? LEAST_DELAY) - LEAST_DELAY;
    const delay = roundTrip === null || !connected ? "" : online.delay(roundTrip, extra);
    setText(this.#delay, match?.stalled ? online.stalled : delay);
    this.#delay.title = online.delayHelp;
    this.#delay.classList.toggle("slow", match?.stalled || Number(roundTrip) >= SLOW_MS);

    const players = room?.phase === "playing" ? room.players : [];
    const listed = JSON.stringify([players, room?.spectators]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const chips = players.map(({ name, connected: there, strayed }, index) => {
      const state = !there ? "ausente" : strayed ? "desviado" : "presente";
      return h(
        "span",
        { "data-estado": state, "aria-current": room?.you === index + 1 && "true" },
        h("bdi", {}, nameOf(name, index + 1, words)),
        state !== "presente" && ` · ${online.states[state]}`,
      );
    });
    const watchers = players.length > 0 && Number(room?.spectators) > 0;
    fill(
      this.#players,
      ...chips,
      watchers && h("span", {}, online.spectators(room?.spectators ?? 0)),
    );
  }

  /** Follows the match from frame to frame. */
  follow(scene: Scene): void {
    this.#tools.follow();
    this.#moves.follow(scene);
  }
}
