// The page of `exportar --solo`: the site's one game, and nothing else.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { playOnline } from "../online/address.ts";
import { LocalSource } from "../player/local-source.ts";
import type { Stage } from "../player/stage.ts";
import { mirror } from "../site/address.ts";
import { optionsFromText } from "../site/options.ts";
import { fetchCatalogue } from "../site/site.ts";

const query = new URLSearchParams(location.search);
const TAKEN = ["idioma", "dificultad", "semilla", "jugadores", "empezar"];

function mount(stage: Stage): void {
  document.body.replaceChildren(stage.element);
  stage.attention.take();
}

function namePage({ manifest, words }: Stage): void {
  document.documentElement.lang = words.locale;
  document.title = manifest?.titulo ?? document.title;
}

function playHere(): void {
  const actions = () => {
    const { game, words } = local.stage;
    const { playing } = local.controller;
    return game?.online ? playOnline(game.bundle.nombre, playing?.dificultad, words) : [];
  };
  const local: LocalSource = new LocalSource({ ownsPage: true, solo: true, actions });
  local.addEventListener("listo", () => {
    namePage(local.stage);
    // Nothing here speaks of seeds, so the address keeps only what the person chose.
    const { dificultad, jugadores } = local.wanted;
    mirror({ dificultad, jugadores });
  });
  mount(local.stage);
  void local.load(optionsFromText((name) => (TAKEN.includes(name) ? query.get(name) : null)));
}

async function playInRoom(catalogue: Catalogo): Promise<void> {
  if (!catalogue.arbitro) return playHere();
  const { enterRoom } = await import("../online/enter-room.ts");
  const player = enterRoom(catalogue, catalogue.juegos[0]?.nombre ?? "", true);
  mount(player.stage);
  await player.load();
  namePage(player.stage);
}

// With no catalogue, the player says why.
if (query.has("sala")) fetchCatalogue().then(playInRoom, playHere);
else playHere();
