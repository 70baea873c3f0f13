// The preview's inspector: the exact, fingerprinted values of one piece, or of the match itself.

import type { Campo } from "../../runtime/host/contract/types.ts";
import type { LocalSource } from "../player/local-source.ts";
import { fact, fill, h, panel, refill } from "../ui/dom.ts";
import { words } from "../words/words.ts";
import { throttled } from "./throttle.ts";

const REFRESH_MS = 250;
const MOST_LISTED = 500;

function fieldsOf(fields: Campo[], id: number): Campo[] {
  if (id === 0) return fields.filter(([name]) => !name.startsWith("pieza "));
  const prefix = new RegExp(`^pieza ${id} (\\(.*\\) )?`);
  return fields
    .filter(([name]) => prefix.test(name))
    .map(([name, value]) => [name.replace(prefix, ""), value]);
}

export function inspector(local: LocalSource, signal: AbortSignal): HTMLElement {
  const { controller, stage, player } = local;
  const { surface } = stage;
  const bodies = h("input", { type: "checkbox" });
  const list = h("select", { "aria-label": words.preview.piece });
  const values = h("dl", { class: "values", tabindex: 0, "aria-label": words.preview.values });
  /** A piece's id, 0 for the match, or -1 for nothing. */
  let chosen = -1;

  function listPieces(): void {
    const pieces = [...player.scene.pieces.values()].filter(
      ({ id }, index) => index < MOST_LISTED || id === chosen,
    );
    const entries = pieces.map(({ id, look, parent }): [number, string] => [
      id,
      `${id} · ${look.nombre || look.etiquetas[0] || look.forma}${parent ? ` (← ${parent})` : ""}`,
    ]);
    if (chosen > 0 && !pieces.some(({ id }) => id === chosen))
      entries.push([chosen, words.preview.absentPiece(chosen)]);
    entries.unshift([-1, words.preview.choosePiece], [0, words.preview.theMatch]);
    refill(list, ...entries.map(([value, name]) => h("option", { value }, name)));
    list.value = String(chosen);
  }

  async function refresh(): Promise<void> {
    listPieces();
    const id = chosen;
    const { match } = controller;
    const fields = id >= 0 && match ? await match.fields().catch(() => []) : [];
    fill(
      values,
      ...fieldsOf(fields, id)
        .slice(0, MOST_LISTED)
        .map(([name, value]) => fact(name, value.slice(0, 400))),
    );
  }

  function choose(id: number): void {
    chosen = id;
    if (stage.painter) Object.assign(stage.painter.outlines, { chosen, bodies: bodies.checked });
    player.redraw();
    void refresh();
  }

  /** Each further click on the same spot picks the piece underneath. */
  function pick(event: MouseEvent): void {
    if (stage.hands.live) return;
    const { x, y } = surface.locate(event);
    const stack = stage.painter?.piecesAt(x, y) ?? [];
    choose(stack[(stack.indexOf(chosen) + 1) % stack.length] ?? -1);
  }

  bodies.addEventListener("change", () => choose(chosen));
  list.addEventListener("change", () => choose(Number(list.value)));
  local.on("listo", signal, () => choose(chosen));
  local.on("update", signal, throttled(refresh, REFRESH_MS));
  surface.canvas.addEventListener("click", pick, { signal });
  choose(chosen);
  return panel(
    words.preview.inspector,
    h("label", { class: "switch" }, bodies, words.preview.bodies),
    list,
    values,
    h("p", { class: "dim hint" }, words.preview.inspectorHint),
  );
}
