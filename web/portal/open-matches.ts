// The online matches in which this browser has a seat, and whose turn it is in each.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { translated } from "../../runtime/host/contract/presentation.ts";
import type { OpenMatch } from "../../runtime/host/online/protocol.ts";
import { ask } from "../online/reception.ts";
import { nameOf } from "../online/seat.ts";
import { keptSeats } from "../online/seat-keeping.ts";
import { gameAddress } from "../site/address.ts";
import { fill, h } from "../ui/dom.ts";
import { words } from "../words/words.ts";

const REFRESH_MS = 30_000;

const isMine = ({ seat, turn, over }: OpenMatch) => !over && turn === seat;

function row(match: OpenMatch, title: string): HTMLElement {
  const { online } = words;
  const { room, game, names, seat, turn, over } = match;
  const everybody = names.map((name, index) => nameOf(name, index + 1, words));
  const mover = everybody[turn - 1];
  const waits = mover === undefined ? online.underWay : online.turnOf(mover);
  return h(
    "li",
    { "data-estado": over ? "terminada" : isMine(match) ? "tu-turno" : "en-curso" },
    h(
      "a",
      { href: gameAddress(game, { sala: room }) },
      h("strong", {}, title),
      h("bdi", { class: "dim" }, online.against(everybody.toSpliced(seat - 1, 1))),
      h(
        "span",
        { class: "state" },
        over ? online.finished : isMine(match) ? online.yourTurn : waits,
      ),
    ),
  );
}

/** Hidden while there are none. It keeps itself up to date until `signal`, or the page, ends. */
export function openMatches(catalogue: Catalogo, signal?: AbortSignal, only?: string): HTMLElement {
  const list = h("ul");
  const heading = h("h2", {}, words.online.yourMatches);
  const section = h("section", { class: "panel open-matches", hidden: true }, heading, list);
  const refresh = async () => {
    // One whose ending has been seen is no longer open.
    const kept = keptSeats().filter(({ game, playing }) => playing && game === (only ?? game));
    if (kept.length === 0 || document.hidden) return;
    const seats = kept.map(({ room, token }): [string, string] => [room, token]);
    const matches = await ask(catalogue, "matches", { seats }).catch(() => null);
    if (!matches) return;
    const mineFirst = matches.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
    const rows = mineFirst.flatMap((match) => {
      const entry = catalogue.juegos.find(({ nombre }) => nombre === match.game);
      return entry ? row(match, translated(entry, words.languages).titulo) : [];
    });
    fill(list, ...rows);
    section.hidden = rows.length === 0;
  };
  if (catalogue.arbitro === undefined) return section;
  const timer = setInterval(refresh, REFRESH_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  void refresh();
  return section;
}
