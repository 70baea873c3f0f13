// The toolbar of an online match: who is playing, who has dropped, and one's own delay.

import { LEAST_DELAY } from "../../runtime/host/online/peer/input-delay.ts";
import { relabel, StageTools, tool } from "../player/stage-tools.ts";
import { h, refill, setText } from "../ui/dom.ts";
import { nameOf, type Seat } from "./seat.ts";

/** From this round trip, corrections are plain to see. */
const SLOW_MS = 200;

export class RoomBar {
  readonly element: HTMLElement;
  readonly tools: StageTools;
  readonly #seat: Seat;
  readonly #players = h("span", { class: "roster essential", role: "status" });
  readonly #delay = h("span", { class: "delay essential" });
  readonly #leave = tool(
    () => confirm(this.#seat.stage.words.online.confirmLeave) && this.#seat.quit(),
  );
  /** Over the game, the other tools show only in a pause, which an online match does not have. */
  readonly #menu = tool(() => {
    this.#menu.ariaExpanded = String(this.#menu.ariaExpanded !== "true");
  }, "menu essential");

  constructor(seat: Seat) {
    this.#seat = seat;
    this.tools = new StageTools(seat.stage);
    const { moves, sound, fullScreen } = this.tools;
    this.#menu.ariaExpanded = "false";
    const parts = [this.#players, moves, this.#delay, sound, fullScreen, this.#leave, this.#menu];
    this.element = h("div", { class: "bar online" }, h("div", { class: "tools" }, ...parts));
  }

  /** Follows a change of status. */
  refresh(): void {
    const { room, roundTrip, match, connected, failure } = this.#seat.status;
    const { words } = this.#seat.stage;
    const { online } = words;
    const extra = (match?.inputDelay ?? LEAST_DELAY) - LEAST_DELAY;
    const delay = roundTrip === null || !connected ? "" : online.delay(roundTrip, extra);
    setText(this.#delay, match?.stalled ? online.stalled : delay);
    this.#delay.title = online.delayHelp;
    this.#delay.classList.toggle("slow", match?.stalled || Number(roundTrip) >= SLOW_MS);

    relabel(this.#menu, "menu", online.menu);
    relabel(this.#leave, "cross", online.leaveMatch);
    const hasSeat = !failure && room?.phase === "playing" && room.you > 0;
    this.#leave.hidden = !(this.#seat.invitation && hasSeat);

    const players = room?.phase === "playing" ? room.players : [];
    const chips = players.map(({ name, connected: there, left, strayed }, index) => {
      const state = left ? "fuera" : !there ? "ausente" : strayed ? "desviado" : "presente";
      return h(
        "span",
        { "data-estado": state, "aria-current": room?.you === index + 1 && "true" },
        // The game may know a seat only by its number.
        name !== "" && h("span", { class: "dim" }, `${index + 1} `),
        h("bdi", {}, nameOf(name, index + 1, words)),
        state !== "presente" && ` · ${online.states[state]}`,
      );
    });
    const watchers = players.length > 0 && Number(room?.spectators) > 0;
    const audience = watchers && h("span", {}, online.spectators(room?.spectators ?? 0));
    refill(this.#players, ...chips, audience);
  }
}
