// The page of `exportar --solo`: the site's one game, and nothing else.

import { Player } from "../player/player.ts";
import { optionsFromText } from "../site/options.ts";

const query = new URLSearchParams(location.search);
const TAKEN = ["idioma", "dificultad", "semilla", "jugadores", "empezar"];
const options = optionsFromText((name) => (TAKEN.includes(name) ? query.get(name) : null));
const player = new Player({ ownsPage: true, solo: true });

player.addEventListener("listo", () => {
  const { manifest, words } = player.stage;
  document.documentElement.lang = words.locale;
  document.title = manifest?.titulo ?? document.title;
});
document.body.replaceChildren(player.element);
void player.load(options);
player.stage.attention.take();
