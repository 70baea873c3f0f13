// The portal's page for an online room.

import type { Catalogo } from "../../runtime/host/contract/catalogue.ts";
import { legend } from "../input/legend.ts";
import { enterRoom } from "../online/enter-room.ts";
import { fill, h, panel } from "../ui/dom.ts";
import { words } from "../words/words.ts";

export async function showRoom(view: Element, catalogue: Catalogo, name: string) {
  const player = enterRoom(catalogue, name);
  const side = h("aside");
  fill(view, h("div", { class: "table" }, h("div", {}, player.stage.element), side));
  player.stage.attention.take();
  await player.load();
  player.stage.element.scrollIntoView({ block: "nearest" });
  const { manifest } = player.stage;
  if (manifest) {
    const { titulo, descripcion } = manifest;
    document.title = `${titulo} · ${words.online.room}`;
    const controls = legend({ ...manifest, jugadores: 1 });
    fill(
      side,
      h("header", {}, h("h1", {}, titulo), descripcion && h("p", { class: "dim" }, descripcion)),
      panel(words.portal.controls, controls),
    );
  }
  return { close: () => player.destroy() };
}
