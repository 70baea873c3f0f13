// What the browser keeps of online play: one's name, and the token of one's seat.

import type { Identity } from "../../runtime/host/online/peer/peer.ts";
import { recall, remember } from "../site/storage.ts";

const NAME = "en-linea:nombre";
const LAST_SEAT = "en-linea:asiento";

export interface SeatKeeper {
  recall(): Identity;
  keepName(name: string): void;
  keepToken(token: string): void;
}

/**
 * A tab keeps its token in its own history, so it takes its seat back on a reload, and two tabs are
 * two players. The last token is also stored, as a spare for when the link is opened anew.
 */
export function seatKeeper(room: string, watch: boolean): SeatKeeper {
  return {
    recall() {
      const [name, last] = [recall(NAME), recall(LAST_SEAT)];
      const spare = !watch && Array.isArray(last) && last[0] === room ? String(last[1]) : undefined;
      return {
        name: typeof name === "string" ? name : "",
        token: history.state?.asiento,
        spare,
        watch,
      };
    },
    keepName: (name) => remember(NAME, name),
    keepToken(token) {
      history.replaceState({ ...history.state, asiento: token }, "");
      remember(LAST_SEAT, [room, token]);
    },
  };
}
