// Every seat of an online match side by side, through the preview's own referee, with added delay.

import "./all-seats.css";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { newSecret } from "../../runtime/host/online/protocol.ts";
import { previewDoor } from "../online/door.ts";
import { OnlineSource } from "../online/online-source.ts";
import { gameAddress, mirror } from "../site/address.ts";
import { findGame } from "../site/site.ts";
import { fill, h, setText } from "../ui/dom.ts";
import { words } from "../words/words.ts";
import { followSaves } from "./saves.ts";

const USUAL_LAG_MS = 100;
const MOST_LAG_MS = 500;

/** The choices stay in the address, so that they outlast the reload after each save. */
function chosen(name: string, least: number, most: number, usual: number) {
  const given = Number.parseInt(new URLSearchParams(location.search).get(name) ?? "", 10);
  return given >= least && given <= most ? given : usual;
}

export async function showAllSeats(view: Element, catalogue: Catalogo, game: string) {
  const { online } = words;
  const lifetime = new AbortController();
  const stopped = followSaves(game, () => location.reload(), lifetime.signal);
  fill(view, stopped);
  const { jugadores, titulo } = findGame(catalogue, game);
  const count = chosen("asientos", 2, jugadores, jugadores);
  const lag = chosen("retraso", 0, MOST_LAG_MS, USUAL_LAG_MS);
  const room = newSecret();
  const players = Array.from(
    { length: count },
    () => new OnlineSource(previewDoor(catalogue, game, room)),
  );

  const slider = h("input", { type: "range", max: MOST_LAG_MS, step: 10, value: lag });
  const reading = h("output");
  const applyLag = () => {
    setText(reading, `${slider.value} ms`);
    mirror({ retraso: slider.value });
    for (const player of players) player.setLag(slider.valueAsNumber);
  };
  slider.addEventListener("input", applyLag);
  const counts = Array.from({ length: jugadores - 1 }, (_, index) => index + 2);
  const seats = h(
    "select",
    {},
    ...counts.map((n) => h("option", { selected: n === count }, `${n}`)),
  );
  seats.addEventListener("change", () => {
    mirror({ asientos: seats.value });
    location.reload();
  });
  const header = h(
    "header",
    {},
    h("h1", {}, titulo),
    h("label", {}, online.addedDelay, slider, reading),
    counts.length > 1 && h("label", {}, online.seatsInUse, seats),
    h("a", { class: "button small", href: gameAddress(game) }, online.oneDevice),
    h("p", { class: "dim" }, online.keyboardHint),
  );
  const stages = players.map(({ stage }) => stage.element);
  view.append(h("div", { class: "all-seats" }, header, ...stages));

  // One after another, so that the seats are in the order of the screens.
  for (const player of players) await player.load();
  applyLag();
  for (const player of players) player.keepReady();
  players[0]?.stage.attention.take();
  const close = () => {
    lifetime.abort();
    for (const player of players) player.destroy();
  };
  return { close };
}
