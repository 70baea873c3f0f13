// The portal: reads the address and shows the catalogue or a game.

import "../ui/typeface.ts";
import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { matchQuery, type OpcionesDeReproductor, optionsFromText } from "../site/options.ts";
import { reasonOf } from "../site/problem.ts";
import { fetchCatalogue, findGame } from "../site/site.ts";
import { fill } from "../ui/dom.ts";
import { part, wordPage } from "../ui/page.ts";
import { reasonText, words } from "../words/words.ts";
import { acceptFiles, readRecording } from "./recordings.ts";
import { hasWorkshop, shelf } from "./shelf.ts";

const complain = (error: unknown) => fill(part("alert"), reasonText(reasonOf(error)));
let closeGame: (() => void) | undefined;

async function openGame(
  catalogue: Catalogo,
  name: string,
  options: OpcionesDeReproductor,
): Promise<void> {
  // The front page loads without the renderer.
  const { showGame } = await import("./game-page.ts");
  closeGame?.();
  fill(part("alert"));
  closeGame = await showGame(part("view"), catalogue, name, options);
}

async function openRecording(catalogue: Catalogo, file: File): Promise<void> {
  const { game, text } = await readRecording(file, catalogue);
  history.pushState(null, "", matchQuery(game));
  await openGame(catalogue, game, { grabacion: text });
}

async function start(): Promise<void> {
  const catalogue = await fetchCatalogue();
  const broken = catalogue.previa?.rotos.map(({ nombre }) => nombre) ?? [];
  const names = [...catalogue.juegos.map(({ nombre }) => nombre), ...broken];
  if (!catalogue.competicion)
    acceptFiles(part("open-recording"), (file) => openRecording(catalogue, file).catch(complain));
  part("workshop").hidden = !hasWorkshop(catalogue);
  window.addEventListener("popstate", () => location.reload());

  const query = new URLSearchParams(location.search);
  const options = optionsFromText((name) => query.get(name));
  const name = options.juego?.normalize() ?? (names.length === 1 ? names[0] : undefined);
  if (name !== undefined && names.includes(name)) {
    return openGame(
      catalogue,
      name,
      catalogue.competicion ? { dificultad: options.dificultad } : options,
    );
  }
  fill(part("view"), ...shelf(catalogue));
  // It throws the message that lists the games.
  if (name !== undefined) findGame(catalogue, name);
}

const { openRecording: opener, workshop, madeWith, licences, navigation } = words.site;
wordPage({ "open-recording": opener, workshop, "made-with": madeWith, licences }, { navigation });
start().catch(complain);
