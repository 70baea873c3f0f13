// Who sits where in a room, what its host has chosen, and when that is enough for a match.

import type { Dificultad, Json } from "../../contract/types.ts";
import { Rechazo } from "../../library/refusal.ts";
import { refusal } from "../../words/library.ts";
import type { PlayerRecord, SeatingRecord } from "./archive.ts";
import type { Member } from "./member.ts";
import { Breach } from "./read-message.ts";
import type { RefereedGame } from "./refereed-game.ts";

const LEAST_PLAYERS = 2;
/** A host who is offline for longer is stood in for by the next player. */
const HOST_ABSENCE_MS = 60_000;
/** In a public room: for how long a seat is kept for whoever dropped, and the others are awaited. */
const PUBLIC_ABSENCE_MS = 10_000;
const PUBLIC_WAIT_MS = 20_000;
const MOST_REMOVED = 64;

export interface Player extends PlayerRecord {
  member: Member | null;
  /** When they were last connected. */
  seenAt: number;
}

export class Seating {
  readonly isPublic: boolean;
  readonly capacity: number;
  code: string | null;
  difficulty: Dificultad;
  players: Player[];

  readonly #game: RefereedGame;
  #progress: SeatingRecord["progress"];
  #lastId: number;
  #removed: string[];
  /** Since when a public room has had enough players. */
  #enoughSince: number | null = null;

  constructor(game: RefereedGame, record: SeatingRecord, now: number) {
    this.#game = game;
    this.isPublic = record.isPublic;
    this.capacity = game.bundle.manifiesto.jugadores;
    this.code = record.code;
    this.difficulty = record.difficulty;
    this.players = record.players.map((player) => ({ ...player, member: null, seenAt: now }));
    this.#progress = record.progress;
    this.#lastId = record.lastId;
    this.#removed = record.removed;
  }

  /** That of a room that nobody has entered. A public one has no code. */
  static blank(code: string | null): SeatingRecord {
    const choices = { difficulty: "normal", progress: null } as const;
    return { isPublic: code === null, code, ...choices, players: [], lastId: 0, removed: [] };
  }

  record(): SeatingRecord {
    return {
      isPublic: this.isPublic,
      code: this.code,
      difficulty: this.difficulty,
      progress: this.#progress,
      players: this.players.map(({ member: _, seenAt: __, ...player }) => player),
      lastId: this.#lastId,
      removed: this.#removed,
    };
  }

  get present(): Player[] {
    return this.players.filter(({ member }) => member);
  }

  /** What a match would start with. Only the first seat's progress counts. */
  get progress(): string | null {
    const brought = this.#progress;
    return brought && brought.player === this.players[0]?.id ? brought.text : null;
  }

  get hasEnough(): boolean {
    return this.present.length >= Math.min(LEAST_PLAYERS, this.capacity);
  }

  playerOf(member: Member): Player | undefined {
    return this.players.find((player) => player.member === member);
  }

  hostAt(now: number): Player | undefined {
    return this.players.find(({ member, seenAt }) => member || now - seenAt < HOST_ABSENCE_MS);
  }

  /** The seat that is already theirs. One that has an account goes by that alone. Throws `Breach`. */
  recognise({ key, line }: Member): Player | undefined {
    const { account = null } = line;
    if (this.#removed.some((mark) => mark === key || mark === account)) {
      throw new Breach(refusal("expulsado"));
    }
    return this.players.find(
      (player) =>
        !player.left && (player.account === null ? player.key === key : player.account === account),
    );
  }

  /** A new seat, if one is free. */
  seat(member: Member, now: number): Player | undefined {
    if (this.players.length >= this.capacity) return undefined;
    const { key, name, line } = member;
    const own = { id: ++this.#lastId, key, name, account: line.account ?? null };
    this.players.push({ ...own, ready: false, left: false, member, seenAt: now });
    return this.players.at(-1);
  }

  /** Returns whether any was freed. */
  free(goes: (player: Player) => boolean): boolean {
    const before = this.players;
    this.players = before.filter((player) => !goes(player));
    if (this.progress === null) this.#progress = null;
    return this.players.length < before.length;
  }

  /** They cannot come back with the same token or account. */
  remove(player: Player): void {
    const marks = [player.key, player.account ?? []].flat();
    this.#removed = [...this.#removed, ...marks].slice(-MOST_REMOVED);
    this.free((other) => other === player);
  }

  /** Throws `Breach` for progress that no match could start with, whoever brings it. */
  bring(player: Player | undefined, brought: [] | [Json]): void {
    const text = brought.length === 0 ? null : JSON.stringify(brought[0]);
    try {
      if (text !== null) this.#game.checkProgress(text);
    } catch (error) {
      if (!(error instanceof Rechazo)) throw error;
      throw new Breach(refusal("progreso-invalido", { detalle: error.mensaje }));
    }
    if (!player || player !== this.players[0]) return;
    this.#progress = text === null ? null : { player: player.id, text };
  }

  /** Frees the seats that nobody should wait for. Returns whether there were any. */
  tidy(now: number): boolean {
    const isGone = ({ member, seenAt }: Player) => !member && now - seenAt > PUBLIC_ABSENCE_MS;
    return this.free((player) => player.left || (this.isPublic && isGone(player)));
  }

  /** Whether a match should start by itself. Among friends it waits for one who is offline. */
  isReady(now: number, isFirst: boolean): boolean {
    this.#enoughSince = this.hasEnough ? (this.#enoughSince ?? now) : null;
    if (this.#enoughSince === null) return false;
    if (this.players.every(({ member, ready }) => member && ready)) return true;
    // One stranger who does nothing must not hold up the others.
    return isFirst && this.isPublic && now - this.#enoughSince > PUBLIC_WAIT_MS;
  }

  /** For a match, of those who are there. Returns what it starts with. */
  close(): { players: Player[]; progress: string | null } {
    this.free(({ member }) => !member);
    const { players, progress } = this;
    for (const player of players) player.ready = false;
    this.code = this.#progress = this.#enoughSince = null;
    return { players: [...players], progress };
  }
}
