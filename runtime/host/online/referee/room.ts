// A room: who sits where, who is ready, and the match that they play.

import type { Causa, Dificultad, Json } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import type { Batch, Hello, RoomView, ToReferee } from "../protocol.ts";
import type { Member } from "./member.ts";
import { Breach, cleanName, invalid } from "./read-message.ts";
import { RefereedMatch } from "./refereed-match.ts";
import type { RefereedGame, Setting } from "./setting.ts";

const LEAST_PLAYERS = 2;
const CHECKPOINT_FRAMES = 60;

interface Player {
  token: string;
  name: string;
  member: Member | null;
  ready: boolean;
  difficulty: Dificultad;
  saved: Json;
}

export class Room {
  readonly game: RefereedGame;
  match: RefereedMatch | null = null;

  readonly #id: string;
  readonly #setting: Setting;
  /** Each with its name. */
  readonly #members = new Map<Member, string>();
  #players: Player[] = [];
  /** The players of `match`, by seat. */
  #seated: Player[] = [];
  /** Whether the members have yet to hear of a change. */
  #changed = false;
  #lastPlayerSeen: number;
  #lastMemberSeen: number;

  constructor(id: string, game: RefereedGame, setting: Setting, now: number) {
    this.#id = id;
    this.game = game;
    this.#setting = setting;
    this.#lastPlayerSeen = this.#lastMemberSeen = now;
  }

  /** For how many milliseconds nobody has been in it. */
  emptyFor(now: number): number {
    return this.#members.size > 0 ? 0 : now - this.#lastMemberSeen;
  }

  /** Throws `Breach`. */
  enter(member: Member, hello: Hello, now: number): void {
    const { match } = this;
    match?.closeFrames(now);
    const name = cleanName(hello.name);
    const known = this.#players.find(
      ({ token, member: sitting }) => token === hello.token || (token === hello.spare && !sitting),
    );
    const player = known ?? (hello.watch ? undefined : this.#newPlayer(name));
    if (!player && this.#spectators >= LIMITS.spectators) {
      throw new Breach(refusal("demasiados-espectadores", { maximo: LIMITS.spectators }));
    }
    if (player?.member) this.exit(player.member, now, refusal("asiento-reclamado"));
    if (player) player.member = member;
    this.#members.set(member, name);

    const seat = player ? this.#seated.indexOf(player) : -1;
    const from = hello.resume?.match === match?.id ? hello.resume?.from : undefined;
    if (match && !match.over && seat >= 0) match.log.setConnected(seat, true);
    if (match && (!match.over || seat >= 0 || from !== undefined)) member.follow(match, seat, from);
    member.send(["room", this.#viewFor(member)]);
    this.#changed = true;
  }

  exit(member: Member, now: number, why?: Causa): void {
    member.close(why);
    if (!this.#members.delete(member)) return;
    this.#changed = true;
    const player = this.#playerOf(member);
    if (!player) return;
    player.member = null;
    player.ready = false;
    this.match?.closeFrames(now);
    if (this.#playing) this.match?.log.setConnected(member.seat, false);
  }

  /** Throws `Breach`. */
  hear(member: Member, message: ToReferee, now: number): void {
    this.match?.closeFrames(now);
    if (message[0] === "input") this.#takeInput(member, message[1]);
    else if (message[0] === "check" || message[0] === "end") this.#takeReport(member, ...message);
    else if (message[0] === "playing") member.acknowledge(message[1], message[2]);
    else if (message[0] === "ready") this.#setReady(member, message[1], message[2], message[3]);
    else if (message[0] === "name") this.#rename(member, cleanName(message[1]));
    else if (message[0] === "leave") this.#leave(member, now);
    else throw invalid(message[0]);
  }

  tick(now: number): void {
    this.match?.closeFrames(now);
    if (this.#members.size > 0) this.#lastMemberSeen = now;
    if (this.#players.some(({ member }) => member)) this.#lastPlayerSeen = now;
    if (now - this.#lastPlayerSeen > LIMITS.abandonedSeconds * 1000) this.#dropMatch();
    if (this.#changed) this.#review(now);
    for (const member of this.#members.keys()) member.beat();
  }

  /** Sends everybody away. A replay that is under way is still reported. */
  close(why: Causa, now: number): void {
    for (const member of this.#members.keys()) {
      member.flush();
      this.exit(member, now, why);
    }
    this.match = null;
  }

  get #playing(): boolean {
    return this.match?.over === false;
  }

  get #spectators(): number {
    return this.#members.size - this.#players.filter(({ member }) => member).length;
  }

  #playerOf(member: Member): Player | undefined {
    return this.#players.find((player) => player.member === member);
  }

  /** Between matches, a seat is kept for whoever dropped until somebody else needs it. */
  #newPlayer(name: string): Player | undefined {
    if (this.#playing) return undefined;
    if (this.#players.length >= this.game.bundle.manifiesto.jugadores) {
      const absent = this.#players.findLastIndex(({ member }) => !member);
      if (absent < 0) return undefined;
      this.#players.splice(absent, 1);
    }
    const token = this.#setting.secret();
    this.#players.push({
      token,
      name,
      member: null,
      ready: false,
      difficulty: "normal",
      saved: null,
    });
    return this.#players.at(-1);
  }

  #rename(member: Member, name: string): void {
    const player = this.#playerOf(member);
    this.#members.set(member, name);
    if (player) player.name = name;
    this.#changed = true;
  }

  #setReady(member: Member, ready: boolean, difficulty: Dificultad, saved: Json): void {
    const name = this.#members.get(member) ?? "";
    const player = this.#playerOf(member) ?? (ready ? this.#newPlayer(name) : undefined);
    if (player) Object.assign(player, { member, ready, difficulty, saved });
    this.#changed = true;
  }

  #leave(member: Member, now: number): void {
    const player = this.#playerOf(member);
    this.exit(member, now);
    if (!this.#playing) this.#players = this.#players.filter((other) => other !== player);
  }

  /** The match that a seat's message is about, unless it comes from before that one began. */
  #matchOf(member: Member): RefereedMatch | null {
    return member.playing && member.seat >= 0 ? member.match : null;
  }

  #takeInput(member: Member, batches: Batch[]): void {
    const match = this.#matchOf(member);
    if (!match || match.over) return;
    for (const batch of batches) match.log.add(member.seat, batch);
    // The sender guessed its own input, and a spectator is in no hurry.
    for (const other of this.#members.keys()) {
      if (other.calm || (other !== member && other.seat >= 0)) other.flush();
    }
  }

  #takeReport(member: Member, type: "check" | "end", frame: number, fingerprint: string): void {
    const match = this.#matchOf(member);
    if (!match) return;
    const offBeat = type === "check" && (frame === 0 || frame % CHECKPOINT_FRAMES !== 0);
    if (frame > match.log.closed || offBeat) throw invalid(`${type}/1`);
    if (type === "check") match.judge.hearCheckpoint(member.seat, frame, fingerprint);
    else match.judge.hearEnding(member.seat, frame, fingerprint);
    match.deliberate();
    this.#changed ||= type === "end";
  }

  #dropMatch(): void {
    if (!this.match) return;
    this.match.stop();
    this.match = null;
    this.#seated = [];
    for (const member of this.#members.keys()) member.match = null;
    this.#changed = true;
  }

  #review(now: number): void {
    const present = this.#players.filter(({ member }) => member);
    const seats = present.map((player) => this.#seated.indexOf(player));
    if (this.match && seats.length > 0 && this.match.judge.takesTheirWord(seats)) {
      this.match.over = true;
    }
    const enough = present.length >= Math.min(LEAST_PLAYERS, this.game.bundle.manifiesto.jugadores);
    if (!this.#playing && enough && present.every(({ ready }) => ready)) {
      this.#begin(present, now);
    }
    this.#changed = false;
    for (const member of this.#members.keys()) member.send(["room", this.#viewFor(member)]);
  }

  #begin(players: Player[], now: number): void {
    const { difficulty: dificultad, saved: guardado } = players[0] as Player;
    const onVerdict = () => {
      this.#changed = true;
    };
    const place = { room: this.#id, game: this.game, setting: this.#setting, onVerdict };
    const names = players.map(({ name }) => name);
    this.match = new RefereedMatch(place, names, { dificultad, guardado }, now);
    this.#players = players;
    this.#seated = [...players];
    for (const player of players) player.ready = false;
    for (const member of this.#members.keys()) {
      member.follow(
        this.match,
        players.findIndex((player) => player.member === member),
      );
    }
  }

  #viewFor(member: Member): RoomView {
    const own = this.#playerOf(member);
    return {
      phase: this.#playing ? "playing" : this.match ? "over" : "lobby",
      players: this.#players.map((player) => ({
        name: player.name,
        connected: player.member !== null,
        ready: player.ready,
        strayed: this.match?.judge.hasStrayed(this.#seated.indexOf(player)) ?? false,
      })),
      capacity: this.game.bundle.manifiesto.jugadores,
      spectators: this.#spectators,
      difficulty: this.#players.find((player) => player.member)?.difficulty ?? "normal",
      you: own ? this.#players.indexOf(own) + 1 : 0,
      token: own?.token ?? null,
      match: member.match?.id ?? null,
    };
  }
}
