// A page whose game is an online room.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { DIFICULTADES } from "../../runtime/host/contract/types.ts";
import { PageDoor } from "./door.ts";
import { OnlineSource } from "./online-source.ts";

/** The room is that of the page's address. The caller puts the player's element in the page. */
export function enterRoom(catalogue: Catalogo, game: string, solo = false): OnlineSource {
  const chosen = new URLSearchParams(location.search).get("dificultad");
  const difficulty = DIFICULTADES.find((name) => name === chosen);
  return new OnlineSource(new PageDoor(catalogue, game), { difficulty, solo });
}
