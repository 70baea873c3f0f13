// The portal: reads the address and shows the catalogue or a game.

import "../ui/typeface.ts";
import { type Catalogo, hasWorkshop } from "../../runtime/host/contract/catalogue.ts";
import type { Wanted } from "../player/play.ts";
import { gameAddress } from "../site/address.ts";
import { optionsFromText } from "../site/options.ts";
import { reasonOf } from "../site/problem.ts";
import { fetchCatalogue, findGame } from "../site/site.ts";
import { button, fill, h } from "../ui/dom.ts";
import { part, wordPage } from "../ui/page.ts";
import { reasonText, speakAsGame, words } from "../words/words.ts";
import { acceptFiles, readRecording, tryRecording } from "./recordings.ts";
import { shelf } from "./shelf.ts";

/** What the view holds. One that cannot `reword` itself is loaded again in another language. */
let shown: { close(): void; reword?(): void } | undefined;
/** The language of that game's manifest. */
let gameLanguage: string | undefined;

/** Says something over the page, until it is dismissed. */
function tell(text: string, ...actions: HTMLElement[]): void {
  const alert = part("alert");
  const dismiss = button({ class: "button small" }, () => fill(alert), words.site.dismiss);
  alert.classList.add("over");
  fill(alert, h("span", {}, text), h("span", { class: "actions" }, ...actions, dismiss));
}

function wordPortal(): void {
  speakAsGame(gameLanguage);
  const { openRecording: opener, workshop, madeWith, licences, navigation } = words.site;
  const texts = { "open-recording": opener, workshop, "made-with": madeWith, licences };
  document.body.dataset.hint = words.site.dropRecording;
  wordPage(texts, { navigation }, () => {
    if (!shown?.reword) return location.reload();
    wordPortal();
    shown.reword();
  });
}

function wordForGame(catalogue: Catalogo, name: string): void {
  gameLanguage = catalogue.juegos.find(({ nombre }) => nombre === name)?.idioma;
  wordPortal();
}

async function openGame(catalogue: Catalogo, name: string, wanted: Wanted): Promise<void> {
  fill(part("alert"));
  // The front page loads without the renderer.
  const { showGame } = await import("./game-page.ts");
  shown?.close();
  wordForGame(catalogue, name);
  shown = await showGame(part("view"), catalogue, name, wanted);
}

/** A room or, in the preview, all the seats of one. */
async function openOnline(catalogue: Catalogo, name: string, isRoom: boolean): Promise<void> {
  const show = isRoom
    ? (await import("./room-page.ts")).showRoom
    : (await import("../preview/all-seats.ts")).showAllSeats;
  wordForGame(catalogue, name);
  shown = await show(part("view"), catalogue, name);
}

async function openRecording(catalogue: Catalogo, file: File): Promise<void> {
  const { game, text: grabacion } = await readRecording(file, catalogue);
  const open = (otraVersion?: boolean) => {
    history.pushState({ grabacion: true }, "", gameAddress(game));
    return openGame(catalogue, game, { grabacion, otraVersion });
  };
  try {
    await tryRecording(game, grabacion);
  } catch (error) {
    const reason = reasonOf(error);
    if (reason.codigo !== "OTRO_JUEGO") throw error;
    const anyway = () => open(true);
    return tell(
      reasonText(reason),
      button({ class: "button small" }, anyway, words.screens.playAnyway),
    );
  }
  await open();
}

async function start(): Promise<void> {
  const catalogue = await fetchCatalogue();
  const broken = catalogue.previa?.rotos.map(({ nombre }) => nombre) ?? [];
  const names = [...catalogue.juegos.map(({ nombre }) => nombre), ...broken];
  if (!catalogue.competicion) {
    acceptFiles(part("open-recording"), (file) =>
      openRecording(catalogue, file).catch((error) => tell(reasonText(reasonOf(error)))),
    );
  }
  part("workshop").hidden = !hasWorkshop(catalogue);
  window.addEventListener("popstate", () => location.reload());

  const query = new URLSearchParams(location.search);
  const options = optionsFromText((name) => (name === "competicion" ? null : query.get(name)));
  const name = options.juego?.normalize() ?? (names.length === 1 ? names[0] : undefined);
  if (name !== undefined && names.includes(name)) {
    if (query.has("sala") || (catalogue.previa && query.has("asientos"))) {
      return openOnline(catalogue, name, query.has("sala"));
    }
    const lostRecording = history.state?.grabacion;
    const { dificultad, jugadores } = options;
    await openGame(catalogue, name, catalogue.competicion ? { dificultad, jugadores } : options);
    if (lostRecording) tell(words.site.recordingGone);
    return;
  }
  fill(part("view"), ...shelf(catalogue));
  // It throws the message that lists the games.
  if (name !== undefined) findGame(catalogue, name);
}

wordPortal();
start().catch((error) => fill(part("alert"), reasonText(reasonOf(error))));
