// The card between matches: the invitation or the last result, who is there, and who is ready. It
// is made once and then updated, so that nobody's typing is interrupted by another's arrival.

import { inLanguage } from "../../runtime/host/contract/phrase.ts";
import { DIFICULTADES, type Marcador } from "../../runtime/host/contract/types.ts";
import { LIMITS } from "../../runtime/host/online/limits.ts";
import type { RoomView } from "../../runtime/host/online/protocol.ts";
import { action, card, hasDifficulties, legends } from "../player/card.ts";
import { button, type Child, fact, fill, h, refill, setText } from "../ui/dom.ts";
import { icon } from "../ui/icons.ts";
import { clockText, faultText, scoreText, type Words } from "../words/words.ts";
import { Invitation } from "./invitation.ts";
import type { MatchStatus } from "./messages.ts";
import { nameOf, type Seat } from "./seat.ts";

function verdict({ seat, names }: MatchStatus, ending: Marcador, words: Words) {
  const winners = ending.ganadores ?? [];
  const outcome = ending.resultado ?? "fin";
  if (winners.length === 0) return { title: words.outcomes[outcome], kind: outcome };
  if (winners.includes(seat)) return { title: words.online.youWon, kind: "victoria" };
  const who = winners.map((winner) => nameOf(names[winner - 1], winner, words));
  return { title: words.online.won(who), kind: seat === 0 ? "fin" : "derrota" };
}

function result(ending: Marcador, words: Words, solo: boolean): Child[] {
  const { screens } = words;
  return [
    ending.error && h("pre", { role: "alert" }, faultText(ending.error, words)),
    ending.motivo && h("p", { class: "goal" }, inLanguage(ending.motivo, words.languages)),
    h(
      "dl",
      { class: "facts" },
      ending.puntaje !== 0 && fact(words.portal.score, scoreText(ending.puntaje, words)),
      fact(screens.time, clockText(ending.cuadros)),
      !solo && fact(screens.fingerprint, ending.huella, { "data-campo": "huella" }),
    ),
  ];
}

function seatRow(room: RoomView, index: number, seat: Seat): HTMLElement {
  const { words } = seat.stage;
  const { online } = words;
  const player = room.players[index];
  if (!player) return h("li", { "data-estado": "libre" }, online.freeSeat);
  const state = !player.connected ? "ausente" : player.ready ? "listo" : "presente";
  const name = nameOf(player.name, index + 1, words);
  const isYou = room.you === index + 1;
  const label = online.remove(name);
  const remove = () => seat.order("remove", player.id);
  return h(
    "li",
    { "data-estado": state, "data-jugador": player.id },
    h("bdi", {}, name),
    isYou && h("span", { class: "dim" }, online.you),
    room.host === index + 1 && h("span", { class: "dim" }, online.host),
    h("span", { class: "state" }, online.states[state]),
    isHost(room) &&
      !isYou &&
      button({ class: "remove", title: label, "aria-label": label }, remove, icon("cross")),
  );
}

const isHost = ({ you, host }: RoomView) => you > 0 && you === host;

export class Lobby {
  readonly element: HTMLElement;
  readonly #seat: Seat;
  readonly #rematch: boolean;
  readonly #invitation: Invitation | null;
  readonly #seats = h("ol", { class: "seats", "aria-live": "polite" });
  readonly #note = h("p", { class: "dim", role: "status" });
  readonly #ready = button({ class: "button primary" }, () => this.#seat.setReady(!this.#isReady));
  readonly #begin = button({ class: "button" }, () => this.#seat.order("begin"));
  readonly #difficulty = h("select");
  readonly #brings = h("input", { type: "checkbox" });
  readonly #progress: HTMLElement;
  #shownChoices = "";

  constructor(seat: Seat) {
    const { words, manifest, solo } = seat.stage;
    const { match } = seat.status;
    const ending = match?.ending;
    const { online } = words;
    this.#seat = seat;
    this.#rematch = Boolean(ending);
    this.#invitation = seat.invitation && !ending ? new Invitation(seat.invitation, words) : null;
    setText(this.#begin, online.begin);
    const choice = this.#difficulty;
    choice.hidden = !manifest || !hasDifficulties(manifest);
    choice.ariaLabel = words.difficulty;
    fill(choice, ...DIFICULTADES.map((value) => h("option", { value }, words.difficulties[value])));
    choice.addEventListener("change", () =>
      seat.order("difficulty", DIFICULTADES[choice.selectedIndex] ?? "normal"),
    );
    this.#brings.addEventListener("change", () => seat.bring(this.#brings.checked));
    this.#progress = h("label", { class: "progress" }, this.#brings, online.bringProgress);
    const leave = seat.invitation && action("left", online.leave, () => seat.quit());
    const { title, kind } = ending
      ? verdict(match, ending, words)
      : { title: manifest?.titulo ?? online.room, kind: "" };
    const controls = manifest ? legends({ ...manifest, jugadores: 1 }, words) : [];
    const people = [this.#seats, this.#progress, this.#note];
    this.element = card(
      `lobby ${kind}`,
      title,
      ending
        ? [...result(ending, words, solo), ...people]
        : [this.#invitation?.element, seat.invitation && this.#nameField(), ...people, ...controls],
      [choice, this.#ready, this.#begin, leave],
      [
        ending &&
          !solo &&
          action("download", words.screens.download, () => seat.download(), "quiet"),
      ],
    );
    if (ending) this.element.dataset.resultado = kind;
  }

  get #isReady(): boolean {
    const { room } = this.#seat.status;
    return room?.players[room.you - 1]?.ready === true;
  }

  update(room: RoomView): void {
    const seat = this.#seat;
    const { words, game } = seat.stage;
    const { online } = words;
    const present = room.players.filter(({ connected }) => connected);
    const rows = this.#rematch ? room.players.length : room.capacity;
    refill(this.#seats, ...Array.from({ length: rows }, (_, index) => seatRow(room, index, seat)));
    this.#invitation?.update(room.code);

    const watching = room.you === 0;
    const isFull = room.players.length >= room.capacity;
    const asks = watching ? online.sit : this.#rematch ? online.rematch : online.ready;
    setText(this.#ready, this.#isReady ? online.notReady : asks);
    this.#ready.classList.toggle("primary", !this.#isReady);
    this.#ready.hidden = watching && (room.phase === "playing" || isFull);
    this.#begin.hidden = !isHost(room) || present.length < 2 || !seat.invitation;
    const isMeeting = room.isPublic && room.phase === "lobby";
    const alone = isMeeting ? online.waitingForStrangers : online.waitingForFriends;
    const notes = [
      !seat.status.connected && online.reconnecting,
      watching && online.youWatch,
      !watching && present.length < 2 && alone,
      present.length > 1 &&
        (isMeeting ? online.startsSoon : this.#isReady && online.waitingForOthers),
      room.withProgress && room.you !== 1 && online.withProgress,
      room.spectators > Number(watching) && online.spectators(room.spectators),
    ];
    setText(this.#note, notes.filter(Boolean).join(" "));

    // A choice that is on its way is not undone by news of something else.
    const shown = JSON.stringify([room.difficulty, room.withProgress]);
    if (shown !== this.#shownChoices) {
      this.#difficulty.value = room.difficulty;
      this.#brings.checked = room.withProgress;
    }
    this.#shownChoices = shown;
    this.#difficulty.disabled = !isHost(room);
    const hasProgress = game?.competition === false && game.uses.includes("guardado");
    this.#progress.hidden = room.you !== 1 || !hasProgress || !seat.invitation;
  }

  #nameField(): HTMLElement {
    const seat = this.#seat;
    const field = h("input", {
      type: "text",
      value: seat.name,
      maxlength: LIMITS.nameLength,
      autocomplete: "nickname",
      enterkeyhint: "done",
    });
    field.addEventListener("input", () => seat.rename(field.value));
    field.addEventListener("keyup", ({ key }) => key === "Enter" && seat.stage.attention.take());
    return h("label", { class: "name" }, seat.stage.words.online.yourName, field);
  }
}
