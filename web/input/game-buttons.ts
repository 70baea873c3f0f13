// Lays a real, transparent <button> over each of the game's own, so that a keyboard, a gamepad or
// a screen reader can work them. Pressing one clicks the pointer there: the match sees only that.

import type { SceneButton } from "../../runtime/host/library/scene-buttons.ts";
import { button, h } from "../ui/dom.ts";
import { words } from "../words/words.ts";
import type { Point } from "./queue.ts";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Hands {
  hover(at: Point): void;
  click(at: Point): void;
  /** The focused button is gone and no other is left. */
  refocus(): void;
}

interface StandIn {
  element: HTMLButtonElement;
  piece: SceneButton;
}

export class GameButtons {
  readonly element = h("div", { class: "game-buttons" });
  readonly #hands: Hands;
  readonly #standIns = new Map<number, StandIn>();
  /** Where the focus was when the last button went away, so that it returns with the next ones. */
  #lostAt: Point | null = null;

  constructor(hands: Hands) {
    this.#hands = hands;
  }

  get focused(): StandIn | undefined {
    const { activeElement } = this.element.getRootNode() as ShadowRoot;
    return [...this.#standIns.values()].find(({ element }) => element === activeElement);
  }

  get count(): number {
    return this.#standIns.size;
  }

  /** Follows the buttons that can be pressed. `size` is the logical screen. */
  match(buttons: SceneButton[], size: { ancho: number; alto: number }): void {
    const pieces = new Map(buttons.map((piece) => [piece.id, piece]));
    const focused = this.focused?.piece;
    if (focused && !pieces.has(focused.id)) {
      this.#lostAt = focused;
      this.#hands.refocus();
    }
    for (const [id, { element }] of this.#standIns) {
      if (pieces.has(id)) continue;
      element.remove();
      this.#standIns.delete(id);
    }
    for (const piece of pieces.values()) this.#place(piece, size);
    if (this.#lostAt && this.element.parentElement?.parentElement?.matches(":focus"))
      this.#focusNearest(this.#lostAt);
    if (pieces.size > 0) this.#lostAt = null;
  }

  /** Moves the focus the way of an arrow. Returns false if the game shows no buttons. */
  move(way: Point): boolean {
    const from = this.focused?.piece;
    if (from) this.#focusNearest(from, way);
    else this.#standIns.values().next().value?.element.focus();
    return this.#standIns.size > 0;
  }

  #focusNearest(from: Point, way?: Point): void {
    const cost = ({ piece }: StandIn) => {
      const [x, y] = [piece.x - from.x, piece.y - from.y];
      if (!way) return Math.hypot(x, y);
      const ahead = x * way.x + y * way.y;
      return ahead > 0.5 ? ahead + 3 * Math.abs(x * way.y - y * way.x) : Number.POSITIVE_INFINITY;
    };
    const reachable = [...this.#standIns.values()].filter((standIn) =>
      Number.isFinite(cost(standIn)),
    );
    reachable.sort((a, b) => cost(a) - cost(b))[0]?.element.focus({ preventScroll: true });
  }

  #place(piece: SceneButton, size: { ancho: number; alto: number }): void {
    const standIn = this.#standIns.get(piece.id) ?? this.#create(piece);
    standIn.piece = piece;
    standIn.element.ariaLabel = piece.etiqueta || words.controls.button;
    Object.assign(standIn.element.style, {
      left: `${(100 * piece.x) / size.ancho}%`,
      top: `${(100 * piece.y) / size.alto}%`,
      width: `${(100 * piece.ancho) / size.ancho}%`,
      height: `${(100 * piece.alto) / size.alto}%`,
      rotate: `${piece.angulo}rad`,
    });
  }

  #create(piece: SceneButton): StandIn {
    const centre = () => ({ x: Math.round(standIn.piece.x), y: Math.round(standIn.piece.y) });
    const standIn: StandIn = { piece, element: button({}, () => this.#hands.click(centre())) };
    standIn.element.addEventListener("focus", () => this.#hands.hover(centre()));
    this.element.append(standIn.element);
    this.#standIns.set(piece.id, standIn);
    return standIn;
  }
}
