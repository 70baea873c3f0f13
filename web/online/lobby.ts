// The card between matches: the invitation or the last result, who is there, and who is ready. It
// is made once and then updated, so that nobody's typing is interrupted by another's arrival.

import { inLanguage } from "../../runtime/host/contract/phrase.ts";
import { DIFICULTADES, type Marcador } from "../../runtime/host/contract/types.ts";
import { LIMITS } from "../../runtime/host/online/limits.ts";
import type { RoomView } from "../../runtime/host/online/protocol.ts";
import { action, card, hasDifficulties, legends, note, shareLink } from "../player/card.ts";
import { button, type Child, fact, fill, h, setText } from "../ui/dom.ts";
import { clockText, faultText, scoreText, type Words } from "../words/words.ts";
import type { MatchStatus } from "./messages.ts";
import { nameOf, type Seat } from "./seat.ts";

const THIS_MACHINE = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\]|0\.0\.0\.0)$/;

function invitation(address: string, words: Words): Child[] {
  const { online } = words;
  const link = h("input", {
    type: "text",
    readonly: true,
    value: address,
    "aria-label": online.link,
  });
  link.addEventListener("focus", () => link.select());
  // Without HTTPS there is no clipboard, and the link is copied by hand.
  const share = navigator.clipboard && shareLink(address, online.copy, words);
  const hint = THIS_MACHINE.test(location.hostname) ? online.onlyHere : online.invite;
  return [h("div", { class: "invitation" }, link, share), note(hint, "hint")];
}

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

function seatRow(room: RoomView, index: number, words: Words): HTMLElement {
  const { online } = words;
  const player = room.players[index];
  if (!player) return h("li", { "data-estado": "libre" }, online.freeSeat);
  const state = !player.connected ? "ausente" : player.ready ? "listo" : "presente";
  return h(
    "li",
    { "data-estado": state },
    h("bdi", {}, nameOf(player.name, index + 1, words)),
    room.you === index + 1 && h("span", { class: "dim" }, online.you),
    h("span", { class: "state" }, online.states[state]),
  );
}

export class Lobby {
  readonly element: HTMLElement;
  readonly #seat: Seat;
  readonly #rematch: boolean;
  readonly #seats = h("ol", { class: "seats", "aria-live": "polite" });
  readonly #note = h("p", { class: "dim", role: "status" });
  readonly #ready = button({ class: "button primary" }, () => this.#seat.setReady(!this.#isReady));
  readonly #difficulty = h("select");

  constructor(seat: Seat) {
    const { words, manifest, solo } = seat.stage;
    const { match } = seat.status;
    const ending = match?.ending;
    const { online } = words;
    this.#seat = seat;
    this.#rematch = Boolean(ending);
    const choice = this.#difficulty;
    choice.hidden = !manifest || !hasDifficulties(manifest);
    choice.ariaLabel = words.difficulty;
    fill(choice, ...DIFICULTADES.map((value) => h("option", { value }, words.difficulties[value])));
    choice.addEventListener("change", () =>
      seat.setReady(false, DIFICULTADES[choice.selectedIndex]),
    );
    const leave = seat.invitation && action("left", online.leave, () => seat.quit());
    const { title, kind } = ending
      ? verdict(match, ending, words)
      : { title: online.room, kind: "" };
    const invite = seat.invitation ? invitation(seat.invitation, words) : [];
    const controls = manifest ? legends({ ...manifest, jugadores: 1 }, words) : [];
    this.element = card(
      `lobby ${kind}`,
      title,
      ending
        ? [...result(ending, words, solo), this.#seats, this.#note]
        : [...invite, seat.invitation && this.#nameField(), this.#seats, this.#note, ...controls],
      [choice, this.#ready, leave],
      ending
        ? [
            !solo && action("download", words.screens.download, () => seat.download(), "quiet"),
            seat.invitation &&
              navigator.clipboard &&
              shareLink(seat.invitation, online.copy, words),
          ]
        : [],
    );
    if (ending) this.element.dataset.resultado = kind;
  }

  get #isReady(): boolean {
    const { room } = this.#seat.status;
    return room?.players[room.you - 1]?.ready === true;
  }

  update(room: RoomView): void {
    const { words } = this.#seat.stage;
    const { online } = words;
    const present = room.players.filter(({ connected }) => connected);
    const rows = this.#rematch ? room.players.length : room.capacity;
    fill(this.#seats, ...Array.from({ length: rows }, (_, index) => seatRow(room, index, words)));

    const watching = room.you === 0;
    const asks = watching ? online.sit : this.#rematch ? online.rematch : online.ready;
    setText(this.#ready, this.#isReady ? online.notReady : asks);
    this.#ready.classList.toggle("primary", !this.#isReady);
    this.#ready.hidden = watching && (room.phase === "playing" || present.length >= room.capacity);
    const notes = [
      watching && online.youWatch,
      !watching && present.length < 2 && online.waitingForFriends,
      this.#isReady && present.length > 1 && online.waitingForOthers,
      room.spectators > Number(watching) && online.spectators(room.spectators),
    ];
    setText(this.#note, notes.filter(Boolean).join(" "));

    this.#difficulty.disabled = room.players[room.you - 1] !== present[0];
    this.#difficulty.value = this.#difficulty.disabled ? room.difficulty : this.#seat.difficulty;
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
