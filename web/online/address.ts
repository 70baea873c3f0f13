// The addresses of rooms. A page loads this file, and the rest of the folder only when needed.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Dificultad } from "../../runtime/host/contract/types.ts";
import { newSecret, ROOM_ID, ROOMS_PATH } from "../../runtime/host/online/protocol.ts";
import { action } from "../player/card.ts";
import { problem } from "../site/problem.ts";
import { SITE } from "../site/site.ts";
import { asked, type Words } from "../words/words.ts";

function playsOnline({ arbitro, juegos }: Catalogo, game: string): boolean {
  return arbitro !== undefined && juegos.some((one) => one.nombre === game && one.jugadores > 1);
}

/** This page, with a game and more in its address. */
export function pageAddress(juego: string, more: Record<string, string | undefined> = {}): string {
  const address = new URL(location.pathname, location.origin);
  for (const [name, value] of Object.entries({ juego, idioma: asked, ...more })) {
    if (value) address.searchParams.set(name, value);
  }
  return address.href;
}

/** Each friend reads it in their own language. */
export const invitationAddress = (game: string, sala: string) =>
  pageAddress(game, { sala, idioma: undefined });

/** The button that goes to a new room. */
export function playOnline(
  game: string,
  chosen: Dificultad | undefined,
  words: Words,
): HTMLElement {
  const open = () => {
    const dificultad = chosen === "normal" ? undefined : chosen;
    location.assign(pageAddress(game, { sala: newSecret(), dificultad }));
  };
  return action("globe", words.online.play, open);
}

/** Throws `Problem`. */
export function socketAddress(catalogue: Catalogo, game: string, room: string): string {
  if (!playsOnline(catalogue, game)) throw problem("SIN_ARBITRO", "sitio-sin-arbitro");
  if (!ROOM_ID.test(room)) throw problem("OPCION_INVALIDA", "invitacion-cortada");
  const address = new URL(`${ROOMS_PATH}/${room}`, new URL(catalogue.arbitro ?? "", SITE));
  return address.href.replace(/^http/, "ws");
}
