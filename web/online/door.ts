// How a page finds its room, and the version of the game that is played there.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import type { Identity } from "../../runtime/host/online/peer/peer.ts";
import { newSecret, ROOM_ID, type RoomView } from "../../runtime/host/online/protocol.ts";
import type { FetchedGame } from "../player/fetch-game.ts";
import type { Stage } from "../player/stage.ts";
import { gameAddress, mirror, withQuery } from "../site/address.ts";
import { problem, type Reason } from "../site/problem.ts";
import { SITE } from "../site/site.ts";
import { asked } from "../words/words.ts";
import { BY_CODE, playsOnline, socketAddress, WITH_ANYONE } from "./address.ts";
import { askForCode } from "./code-card.ts";
import { ask } from "./reception.ts";
import { keepSeat, keptName, keptSeats, tokenFor, useToken } from "./seat-keeping.ts";

/** So often, whoever is alone in a public room looks for an older one. */
const LONELY_MS = 10_000;

export interface Entry {
  game: FetchedGame;
  address: string;
  identity: Identity;
  /** Whether this browser left a match under way in that room. */
  resumes?: boolean;
}

export interface Door {
  /** Null if the stage has been given another game meanwhile. Throws `Problem`. */
  open(stage: Stage): Promise<Entry | null>;
  /** Another way in after a refusal, if there is one. */
  retry?(stage: Stage, refused: Entry, why: Reason): Promise<Entry | null>;
  /** Hears of each change in the room, and with null of leaving it. */
  follow?(room: RoomView | null): void;
  /** The link for friends, and the way back. Only a page's own room has them. */
  readonly invitation?: string;
  readonly exit?: string;
  /** Reloads, as somebody else than whoever has this browser's seat. */
  joinAsAnother?(): void;
}

/** A seat of the preview, which the browser does not remember. */
export function previewDoor(catalogue: Catalogo, juego: string, room: string): Door {
  return {
    async open(stage) {
      const game = await stage.load({ juego, idioma: asked });
      const identity = { name: "", token: newSecret() };
      return game && { game, identity, address: socketAddress(catalogue, room) };
    },
  };
}

/** The room of the page's address. */
export class PageDoor implements Door {
  readonly exit: string;
  readonly #catalogue: Catalogo;
  readonly #game: string;
  readonly #watch: boolean;
  #room: string;
  #token = "";
  #version = { game: "", identity: "" };
  #hasOtherVersion = false;
  #lonely: number | undefined;

  constructor(catalogue: Catalogo, game: string) {
    const query = new URLSearchParams(location.search);
    this.#catalogue = catalogue;
    this.#game = game;
    this.#watch = query.has("mirar");
    // A chat may take the sentence's full stop for part of the link.
    this.#room = (query.get("sala") ?? "").toLowerCase().replace(/\W+$/, "");
    this.exit = gameAddress(game);
  }

  /** It names no language, so that each friend reads it in their own. */
  get invitation(): string {
    return withQuery("?", { juego: this.#game, sala: this.#room });
  }

  async open(stage: Stage): Promise<Entry | null> {
    const room = this.#room;
    if (!playsOnline(this.#catalogue, this.#game))
      throw problem("SIN_ARBITRO", "sitio-sin-arbitro");
    if (!ROOM_ID.test(room) && room !== WITH_ANYONE && room !== BY_CODE) {
      throw problem("OPCION_INVALIDA", "invitacion-cortada");
    }
    const game = await stage.load({ juego: this.#game, idioma: asked });
    if (!game) return null;
    if (room === WITH_ANYONE) return this.#meetStrangers(game);
    if (room !== BY_CODE) return this.#enter(game, room);
    const found = await askForCode(stage, this.#catalogue, this.exit);
    if (found.game === this.#game) return this.#enter(game, found.room);
    if (!playsOnline(this.#catalogue, found.game)) {
      throw problem("SIN_ARBITRO", "codigo-de-otro-juego", { juego: found.game });
    }
    location.replace(gameAddress(found.game, { sala: found.room }));
    return null;
  }

  async retry(stage: Stage, refused: Entry, { motivo }: Reason): Promise<Entry | null> {
    if (motivo === "sala-llena") return this.#meetStrangers(refused.game, this.#room);
    if (motivo !== "sala-de-otra-version" || this.#hasOtherVersion) return null;
    this.#hasOtherVersion = true;
    const played = await ask(this.#catalogue, "bundle", { room: this.#room }).catch(() => null);
    if (!played) return null;
    const paquete = this.#withArt(played, refused.game.bundle);
    const { competicion } = this.#catalogue;
    const game = await stage.load({ paquete, competicion, idioma: asked });
    return game && { ...refused, game };
  }

  follow(room: RoomView | null): void {
    const playing = room?.phase === "playing" && room.you > 0;
    if (!this.#watch || room?.you) {
      keepSeat({ room: this.#room, game: this.#game, token: this.#token, playing });
    }
    clearInterval(this.#lonely);
    if (!room?.isPublic || room.phase !== "lobby" || room.players.length > 1) return;
    this.#lonely = window.setInterval(() => this.#seekCompany().catch(() => {}), LONELY_MS);
  }

  joinAsAnother(): void {
    useToken(this.#room, newSecret());
    location.reload();
  }

  #enter(game: FetchedGame, room: string, anyone?: true): Entry {
    this.#room = room;
    this.#version = { game: this.#game, identity: game.bundle.identidad };
    mirror({ sala: room });
    this.#token = tokenFor(room, this.#watch);
    const identity = { name: keptName(), token: this.#token, watch: this.#watch, anyone };
    const resumes = keptSeats().some((seat) => seat.room === room && seat.playing);
    return { game, identity, resumes, address: socketAddress(this.#catalogue, room) };
  }

  async #meetStrangers(game: FetchedGame, full?: string): Promise<Entry> {
    const question = { game: this.#game, identity: game.bundle.identidad, full };
    return this.#enter(game, (await ask(this.#catalogue, "anyone", question)).room, true);
  }

  /** Two who asked different referees, or whose rooms emptied, would otherwise wait apart. */
  async #seekCompany(): Promise<void> {
    const alone = this.#room;
    const { room } = await ask(this.#catalogue, "anyone", { ...this.#version, alone });
    if (room !== alone) location.replace(gameAddress(this.#game, { sala: room }));
  }

  /** The site's copy of that version has its own art. The referee's makes do with today's. */
  #withArt(played: Paquete, newest: Paquete): Paquete | string {
    const kept = this.#catalogue.anteriores?.find(
      ({ nombre, identidad }) => nombre === played.nombre && identidad === played.identidad,
    );
    if (kept) return new URL(kept.paquete, SITE).href;
    return {
      ...played,
      recursos: played.recursos.filter((name) => newest.recursos.includes(name)),
    };
  }
}
