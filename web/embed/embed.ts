// The public way to put a game in a page. It is built as `greengames.js`; see
// docs/reference/embedding.md.

import { Emitter, EVENT_NAMES, type Eventos } from "../player/events.ts";
import { LocalSource } from "../player/local-source.ts";
import {
  type OpcionesDeInicio,
  type OpcionesDeReproductor,
  optionsFromText,
  TEXT_OPTIONS,
} from "../site/options.ts";
import { adoptStyles, h } from "../ui/dom.ts";
import { wordsFor } from "../words/words.ts";

export type { Eventos, OpcionesDeInicio, OpcionesDeReproductor };

class Reproductor extends Emitter<Eventos> {
  readonly #local = new LocalSource();

  constructor(parent: Element, options: OpcionesDeReproductor) {
    super();
    for (const name of EVENT_NAMES)
      this.#local.addEventListener(name, ({ detail }) => this.emit(name, detail));
    parent.append(this.#local.stage.element);
    void this.#local.load({ ...options });
  }

  pausar(): void {
    this.#local.controller.pause();
  }

  /** Starts or resumes the match, and gives it the keyboard. */
  continuar(): void {
    this.#local.resume();
  }

  /** Opens a new match. The options given replace the earlier ones, and the others stay. */
  reiniciar(opciones?: OpcionesDeInicio): void {
    void this.#local.restart(opciones);
  }

  /** The text of the recording so far. */
  grabacion(): Promise<string> {
    return this.#local.controller.recording();
  }

  /** Removes the player and frees its worker, canvas and sound. */
  destruir(): void {
    this.#local.destroy();
  }
}

export type { Reproductor };

/** Adds a player at the end of `elemento`. Whatever goes wrong later is shown there and sent as `error`. */
export function incrustar(elemento: Element, opciones: OpcionesDeReproductor): Reproductor {
  if (!(elemento instanceof Element)) throw new TypeError(wordsFor(opciones?.idioma).notElement);
  return new Reproductor(elemento, opciones);
}

/** `<green-game juego="pinball" semilla="7">`. Changing an attribute starts it anew. */
class GreenGame extends HTMLElement {
  static readonly observedAttributes = [...TEXT_OPTIONS, "paquete", "recursos"];
  #player: Reproductor | null = null;
  #pending = false;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(h("slot"));
    adoptStyles(this, ":host(:not([hidden])) { display: block; min-width: 0; max-width: 100% }");
  }

  get reproductor(): Reproductor | null {
    return this.#player;
  }

  connectedCallback(): void {
    this.#rebuildSoon();
  }

  disconnectedCallback(): void {
    this.#rebuildSoon();
  }

  attributeChangedCallback(): void {
    this.#rebuildSoon();
  }

  /** Several changes in a row make one rebuild. */
  #rebuildSoon(): void {
    if (!this.#pending) queueMicrotask(() => this.#rebuild());
    this.#pending = true;
  }

  #rebuild(): void {
    this.#pending = false;
    this.#player?.destruir();
    this.#player = null;
    if (!this.isConnected) return;
    this.#player = incrustar(this, {
      ...optionsFromText((name) => this.getAttribute(name)),
      paquete: this.getAttribute("paquete") ?? undefined,
      recursos: this.getAttribute("recursos") ?? undefined,
    });
    for (const name of EVENT_NAMES) {
      // Like an image's, `error` does not bubble: at the window it would pass for an uncaught exception.
      this.#player.addEventListener(name, ({ detail }) =>
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: name !== "error" })),
      );
    }
  }
}

// A page may load the players of two sites.
if (!customElements.get("green-game")) customElements.define("green-game", GreenGame);
