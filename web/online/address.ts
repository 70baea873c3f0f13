// The addresses of rooms. A page loads this file, and the rest of the folder only when needed.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { newSecret, ROOM_ID, ROOMS_PATH } from "../../runtime/host/online/protocol.ts";
import { action } from "../player/card.ts";
import { gameAddress } from "../site/address.ts";
import { problem } from "../site/problem.ts";
import { SITE } from "../site/site.ts";
import type { Words } from "../words/words.ts";

/** The button that goes to a new room. */
export function playOnline(
  game: string,
  chosen: Dificultad | undefined,
  words: Words,
): HTMLElement {
  const dificultad = chosen === "normal" ? undefined : chosen;
  const open = () => location.assign(gameAddress(game, { sala: newSecret(), dificultad }));
  return action("globe", words.online.play, open);
}

/** Throws `Problem`. */
export function socketAddress({ arbitro, juegos }: Catalogo, game: string, room: string): string {
  const isForSeveral = juegos.some((one) => one.nombre === game && one.jugadores > 1);
  if (arbitro === undefined || !isForSeveral) throw problem("SIN_ARBITRO", "sitio-sin-arbitro");
  if (!ROOM_ID.test(room)) throw problem("OPCION_INVALIDA", "invitacion-cortada");
  const address = new URL(`${ROOMS_PATH}/${room}`, new URL(arbitro, SITE));
  return address.href.replace(/^http/, "ws");
}
