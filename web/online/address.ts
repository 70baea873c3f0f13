// The ways into a room. A page loads this file, and most of the folder only when needed.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { newSecret, ROOMS_PATH } from "../../runtime/host/online/protocol.ts";
import { action } from "../player/card.ts";
import { gameAddress } from "../site/address.ts";
import { problem } from "../site/problem.ts";
import { SITE } from "../site/site.ts";
import type { Words } from "../words/words.ts";
import { keptSeats } from "./seat-keeping.ts";

/** What `sala` holds in an address, in place of an id, until the room has been found. */
export const WITH_ANYONE = "cualquiera";
export const BY_CODE = "codigo";

/** The buttons that go to a room. */
export function playOnline(
  game: string,
  chosen: Dificultad | undefined,
  { online }: Words,
): HTMLElement[] {
  const dificultad = chosen === "normal" ? undefined : chosen;
  const go = (sala: string) => location.assign(gameAddress(game, { sala, dificultad }));
  const open = keptSeats().find((seat) => seat.game === game && seat.playing);
  return [
    ...(open ? [action("play", online.resume, () => go(open.room))] : []),
    action("globe", online.play, () => go(newSecret())),
    action("people", online.withAnyone, () => go(WITH_ANYONE), "quiet"),
    action("keys", online.byCode, () => go(BY_CODE), "quiet"),
  ];
}

export const playsOnline = ({ arbitro, juegos }: Catalogo, game: string) =>
  arbitro !== undefined && juegos.some((one) => one.nombre === game && one.jugadores > 1);

/** Of a room, or of the reception. Throws `Problem`. */
export function socketAddress({ arbitro }: Catalogo, room: string): string {
  if (arbitro === undefined) throw problem("SIN_ARBITRO", "sitio-sin-arbitro");
  return new URL(`${ROOMS_PATH}/${room}`, new URL(arbitro, SITE)).href.replace(/^http/, "ws");
}
