// A page whose game is an online room.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { DIFICULTADES } from "../../runtime/host/contract/types.ts";
import { gameAddress, withQuery } from "../site/address.ts";
import { socketAddress } from "./address.ts";
import { OnlineSource } from "./online-source.ts";
import { seatKeeper } from "./seat-keeping.ts";

/** The room is that of the page's address. The caller puts the player's element in the page. */
export function enterRoom(catalogue: Catalogo, game: string, solo = false): OnlineSource {
  const query = new URLSearchParams(location.search);
  // A chat may take the sentence's full stop for part of the link.
  const room = (query.get("sala") ?? "").toLowerCase().replace(/\W+$/, "");
  // It names no language, so that each friend reads it in their own.
  const invitation = withQuery("?", { juego: game, sala: room });
  return new OnlineSource({
    game,
    address: () => socketAddress(catalogue, game, room),
    keeper: seatKeeper(room, query.has("mirar")),
    difficulty: DIFICULTADES.find((name) => name === query.get("dificultad")),
    page: { invitation, exit: gameAddress(game), solo },
  });
}
