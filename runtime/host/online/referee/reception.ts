// Answers what a page asks before it enters a room: where a code leads, where strangers wait, and
// how one's matches stand. A connection asks one question.

import pLimit from "p-limit";
import type { Paquete } from "../../contract/types.ts";
import { refusal } from "../../words/library.ts";
import { LIMITS } from "../limits.ts";
import type { OpenMatch, Question, Questions } from "../protocol.ts";
import { readCode } from "../room-code.ts";
import type { RoomRecord, Standing } from "./archive.ts";
import type { Member } from "./member.ts";
import { Ration } from "./ration.ts";
import { Breach, checkVersion, invalid } from "./read-message.ts";
import type { RefereedGame } from "./refereed-game.ts";
import type { Setting } from "./setting.ts";

const MIB = 2 ** 20;
/** For how long a room is kept open for those who were sent to it, before the archive lists it. */
const ON_THE_WAY_MS = 5000;

type Ask<About extends keyof Questions> = Questions[About]["ask"];

/** The rooms of every referee. */
export interface Directory {
  findCode(code: string): Promise<{ room: string; game: string } | undefined>;
  /** The oldest public room with a free seat. */
  findVacancy(
    game: RefereedGame,
    except?: string,
  ): Promise<{ room: string; vacancies: number } | undefined>;
  findRooms(
    rooms: string[],
  ): Promise<{ room: string; game: string; record: RoomRecord; standing: Standing | null }[]>;
  findBundle(room: string): Promise<Paquete | undefined>;
}

type Host = Pick<Setting, "findGame" | "secret" | "digest" | "fail">;

export class Reception {
  readonly #directory: Directory;
  readonly #host: Host;
  readonly #served = new WeakSet<Member>();
  readonly #guesses = new Ration(LIMITS.wrongCodesPerMinute, LIMITS.totalWrongCodesPerMinute);
  readonly #bundles = new Ration(LIMITS.bundleMiBPerMinute, LIMITS.totalBundleMiBPerMinute);
  /** A bundle's size is known only once it has been read, so they are read one at a time. */
  readonly #inTurn = pLimit(1);
  /** By game: the room that strangers are being sent to. */
  readonly #filling = new Map<string, { room: string; vacancies: number; until: number }>();

  constructor(directory: Directory, host: Host) {
    this.#directory = directory;
    this.#host = host;
  }

  /** Throws `Breach` for a second question. */
  serve(member: Member, question: Question, now: number): void {
    if (this.#served.has(member)) throw invalid("ask");
    this.#served.add(member);
    this.#answer(member, question, now).then(
      (answer) => {
        if (answer) member.send(["answer", answer]);
        member.close();
      },
      (error) => {
        if (!(error instanceof Breach)) this.#host.fail(error);
        member.close(error instanceof Breach ? error.why : undefined);
      },
    );
  }

  async #answer(member: Member, question: Question, now: number) {
    const { address = "", account } = member.line;
    if (question.about === "code") return this.#followCode(question, address, now);
    if (question.about === "anyone") return this.#findStrangers(question, now);
    if (question.about === "matches") return this.#listMatches(question, account);
    return this.#inTurn(() => (member.closed ? null : this.#fetchBundle(question, address, now)));
  }

  /** A guess is paid for before it is looked up, so many at once fare no better. */
  async #followCode({ code: typed }: Ask<"code">, address: string, now: number) {
    if (this.#guesses.isSpent(address, now)) throw new Breach(refusal("demasiados-codigos"));
    this.#guesses.spend(address, 1, now);
    const code = readCode(typed);
    const found = code && (await this.#directory.findCode(code));
    if (!found) throw new Breach(refusal("codigo-desconocido"));
    this.#guesses.spend(address, -1, now);
    return found;
  }

  async #fetchBundle({ room }: Ask<"bundle">, address: string, now: number) {
    if (this.#bundles.isSpent(address, now)) throw new Breach(refusal("demasiados-mensajes"));
    const bundle = await this.#directory.findBundle(room);
    if (!bundle) throw new Breach(refusal("sala-desconocida"));
    // The author's sources and bot stay at home.
    const answer = { ...bundle, juego: { codigo: bundle.juego.codigo }, bot: undefined };
    this.#bundles.spend(address, JSON.stringify(answer).length / MIB, now);
    return answer;
  }

  async #findStrangers(question: Ask<"anyone">, now: number) {
    const { full, alone } = question;
    const game = checkVersion(this.#host.findGame(question.game), question);
    const listed = await this.#directory.findVacancy(game, full);
    if (alone !== undefined) return { room: listed?.room ?? alone };
    // Nothing is awaited from here on, so two who ask at once are sent to one room.
    const { nombre, manifiesto } = game.bundle;
    const last = this.#filling.get(nombre);
    const isOpen = last && last.vacancies > 0 && now < last.until && last.room !== full;
    const isFresh = listed && (listed.room !== last?.room || now >= last.until);
    const fallback = isFresh
      ? listed
      : { room: this.#host.secret(), vacancies: manifiesto.jugadores };
    const { room, vacancies } = isOpen ? last : fallback;
    this.#filling.set(nombre, { room, vacancies: vacancies - 1, until: now + ON_THE_WAY_MS });
    return { room };
  }

  async #listMatches({ seats }: Ask<"matches">, account?: string): Promise<OpenMatch[]> {
    const keys = new Map(seats.map(([room, token]) => [room, this.#host.digest(token)]));
    const rooms = await this.#directory.findRooms([...keys.keys()]);
    return rooms.flatMap(({ room, game, record: { seating, match }, standing }) => {
      const own = seating.players.find(
        (player) => !player.left && (player.key === keys.get(room) || player.account === account),
      );
      const seat = own && match ? match.players.indexOf(own.id) + 1 : 0;
      if (seat === 0 || !match || !standing) return [];
      const { turn, over } = standing;
      return { room, game, names: match.start.nombres, seat, turn, over };
    });
  }
}
