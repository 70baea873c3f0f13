// marco.html: a player alone, for an <iframe>. It tells the page around it what happens.

import { EVENT_NAMES } from "../player/events.ts";
import { LocalSource } from "../player/local-source.ts";
import { optionsFromText } from "../site/options.ts";
import { keepApartFor } from "../site/storage.ts";
import { words } from "../words/words.ts";

/**
 * Undefined for a page that has no origin, such as a file, or that hides it. The referrer may be
 * another page than the parent, which then hears nothing: messages go to this origin alone.
 */
function parentOrigin(): string | undefined {
  if (window.parent === window || window.frameElement) return location.origin;
  const address = location.ancestorOrigins?.[0] ?? document.referrer;
  const origin = /^https?:/.test(address) ? new URL(address).origin : undefined;
  return origin === location.origin ? undefined : origin;
}

// A recording holds the progress that it began with, so another origin's match must not see ours.
const audience = parentOrigin();
if (audience !== location.origin) keepApartFor(audience);

const query = new URLSearchParams(location.search);
const local = new LocalSource({ ownsPage: window.parent === window });

for (const tipo of EVENT_NAMES) {
  local.addEventListener(tipo, ({ detail }) =>
    window.parent.postMessage({ greengames: 1, tipo, ...detail }, audience ?? "*"),
  );
}

window.addEventListener("message", ({ source, data }) => {
  if (source !== window.parent || data?.greengames !== 1) return;
  if (data.orden === "pausar") local.controller.pause();
  if (data.orden === "continuar") local.resume();
  if (data.orden === "reiniciar") {
    const given = (name: string) =>
      ["juego", "competicion", "idioma"].includes(name) || data[name] === undefined
        ? null
        : String(data[name]);
    void local.restart(optionsFromText(given));
  }
});

local.addEventListener("listo", () => {
  document.title = local.stage.manifest?.titulo ?? document.title;
});
document.documentElement.lang = words.locale;
document.body.append(local.stage.element);
void local.load(optionsFromText((name) => query.get(name)));
