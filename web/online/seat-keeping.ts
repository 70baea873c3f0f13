// What the browser keeps of online play: one's name, and the tokens of one's seats.

import { MOST_LISTED, newSecret, ROOM_ID } from "../../runtime/host/online/protocol.ts";
import { recall, remember } from "../site/storage.ts";

const NAME = "en-linea:nombre";
const SEATS = "en-linea:asientos";

export type KeptSeat = {
  room: string;
  game: string;
  token: string;
  /** Whether its match was under way when it was last seen. */
  playing: boolean;
};

export function keptName(): string {
  const name = recall(NAME);
  return typeof name === "string" ? name : "";
}

export const keepName = (name: string) => remember(NAME, name);

/** The last one used comes first. */
export function keptSeats(): KeptSeat[] {
  const isSeat = (seat: unknown): seat is KeptSeat =>
    ROOM_ID.test(Object(seat).room) && ROOM_ID.test(Object(seat).token);
  const stored: unknown = recall(SEATS);
  return Array.isArray(stored) ? stored.filter(isSeat) : [];
}

/** When there are too many, those of matches that are under way go last. */
export function keepSeat(seat: KeptSeat): void {
  const kept = keptSeats();
  // A tab that joined as another player leaves the browser's own seat alone.
  if (kept.some(({ room, token }) => room === seat.room && token !== seat.token)) return;
  const others = kept.filter(({ room }) => room !== seat.room);
  const spare = others.findLastIndex(({ playing }) => !playing);
  if (others.length >= MOST_LISTED) others.splice(spare, 1);
  remember(SEATS, [seat, ...others]);
}

/** The tab's own, which outlasts a reload where nothing can be stored. */
export function useToken(room: string, token: string): string {
  history.replaceState({ ...history.state, asiento: [room, token] }, "");
  return token;
}

/** Any tab of this browser takes the seat that it has in a room, unless it comes only to watch. */
export function tokenFor(room: string, watch: boolean): string {
  const [tabsRoom, tabs] = [history.state?.asiento].flat();
  if (tabsRoom === room) return tabs;
  const kept = watch ? undefined : keptSeats().find((seat) => seat.room === room);
  return useToken(room, kept?.token ?? newSecret());
}
