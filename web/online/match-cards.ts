// What covers an online match: its countdown, the wait for a player, and why it cannot go on.

import { action, card } from "../player/card.ts";
import type { Reason } from "../site/problem.ts";
import { button, h, setText } from "../ui/dom.ts";
import type { Words } from "../words/words.ts";
import type { Door } from "./door.ts";
import type { MatchStatus } from "./messages.ts";
import { nameOf, refusalText, type Seat } from "./seat.ts";

export function countdownCard({ seat, countdown }: MatchStatus, { online }: Words): HTMLElement {
  const role = seat === 0 ? online.youWatch : online.youAre(seat);
  return h("div", { class: "countdown", role: "timer" }, h("strong", {}, `${countdown}`), role);
}

/** It leaves the table in view. `seats` are those that are awaited. */
export function awaitingCard(seat: Seat, match: MatchStatus, seats: number[]): HTMLElement {
  const { words } = seat.stage;
  const names = seats.map((number) => nameOf(match.names[number - 1], number, words));
  const proceed = () => seat.order("proceed");
  return h(
    "div",
    { class: "awaiting", role: "status" },
    h("span", {}, words.online.awaiting(names)),
    match.seat > 0 && button({ class: "button small" }, proceed, words.online.proceed),
  );
}

/** `download` is for the recording of the match that had ended, if there is one. */
export function failureCard(failure: Reason, door: Door, words: Words, download?: () => void) {
  const { online, screens } = words;
  const { exit, joinAsAnother } = door;
  const text = refusalText(failure, words);
  const alert = h("p", { role: "alert", "data-motivo": failure.motivo }, text);
  // With the server down, a reload would leave only the browser's own error.
  const retry = async () => {
    const answer = await fetch(location.href, { cache: "no-store" }).catch(() => null);
    if (answer?.ok) location.reload();
    else setText(alert, `${text} ${online.stillDown}`);
  };
  const isTaken = failure.motivo === "asiento-reclamado" && joinAsAnother;
  return card(
    "failure",
    screens.failed,
    [alert],
    [
      failure.motivo !== "expulsado" && action("restart", screens.retry, retry, "primary"),
      isTaken && action("people", online.asAnother, () => door.joinAsAnother?.()),
      download && action("download", screens.download, download),
      exit && action("left", online.leave, () => location.assign(exit)),
    ],
  );
}
