// The views of one space, in the order in which they are drawn, and inside their masks.

import { Container, Graphics } from "pixi.js";
import type { Scene } from "../../runtime/host/library/scene.ts";
import type { Look, Piece } from "../../runtime/host/library/scene-piece.ts";
import { silhouette } from "./shapes.ts";
import type { Moment, Style, View } from "./view.ts";

/** Views that come one after another and have the same mask, which is then set up only once. */
class Clip {
  readonly node = new Container({ sortableChildren: true });
  readonly #shape = this.node.addChild(new Graphics());
  #drawn: { look: Look; style: Style } | null = null;
  mask: Piece;

  constructor(mask: Piece) {
    this.mask = mask;
    this.node.mask = this.#shape;
  }

  place({ projection }: Moment, style: Style): void {
    const { look } = this.mask;
    if (this.#drawn?.look !== look || this.#drawn.style !== style)
      silhouette(this.#shape.clear(), look, style);
    this.#drawn = { look, style };
    this.#shape.position.copyFrom(projection.of(this.mask));
    projection.fitTo(this.#shape, this.mask, style.unit, style.unit);
  }

  /** It must hold no views. */
  destroy(): void {
    this.node.mask = null;
    this.node.destroy({ children: true, context: true });
  }
}

interface Entry {
  view: View;
  /** How far down the canvas the piece that sorts it is. */
  depth: number;
}

function drawnBefore({ view: a, depth }: Entry, { view: b, depth: other }: Entry): number {
  const [one, two] = [a.piece, b.piece];
  if (one.capa !== two.capa) return one.capa - two.capa;
  // What is not sorted, such as the ground, is under what is.
  if (one.sorter === 0 || two.sorter === 0) return one.sorter - two.sorter || one.id - two.id;
  return depth - other || one.sorter - two.sorter || one.id - two.id;
}

export class Layer {
  /** A render group, so that what comes and goes elsewhere does not make PixiJS list this again. */
  readonly node = new Container({ sortableChildren: true, isRenderGroup: true });
  /** Set it when a view's layer, sorter or mask has changed. */
  disordered = false;
  /** The `zIndex` that goes over the default layer and under any above it. */
  overGround = 0;
  #entries: Entry[] = [];
  readonly #clips: Clip[] = [];
  #sortsByY = false;
  #hasDestroyed = false;

  add(view: View): void {
    this.#entries.push({ view, depth: 0 });
    this.disordered = true;
  }

  remove(view: View): void {
    view.destroy();
    this.#hasDestroyed = true;
  }

  /** From the first drawn to the last. */
  get views(): View[] {
    return this.#entries.map(({ view }) => view);
  }

  /** Call it once the views are placed. */
  arrange(scene: Scene, moment: Moment, styleOf: (piece: Piece) => Style): void {
    if (this.#hasDestroyed)
      this.#entries = this.#entries.filter(({ view }) => !view.node.destroyed);
    this.#hasDestroyed = false;
    if (this.disordered || this.#sortsByY || this.#clips.some(({ mask }) => mask.gone)) {
      this.#sortsByY = false;
      for (const entry of this.#entries) this.#measure(entry, scene, moment);
      this.#entries.sort(drawnBefore);
      this.#stack(scene);
    }
    this.disordered = false;
    for (const clip of this.#clips) clip.place(moment, styleOf(clip.mask));
  }

  #measure(entry: Entry, scene: Scene, { projection }: Moment): void {
    const { piece } = entry.view;
    if (piece.sorter === 0) return;
    const sorter = piece.sorter === piece.id ? piece : (scene.pieces.get(piece.sorter) ?? piece);
    entry.depth = projection.of(sorter).y;
    this.#sortsByY = true;
  }

  #stack(scene: Scene): void {
    let clips = 0;
    let open: Clip | undefined;
    let rank = 0;
    this.overGround = 0;
    for (const { view } of this.#entries) {
      const { piece, node } = view;
      const mask = piece.mask === 0 ? undefined : scene.pieces.get(piece.mask);
      rank++;
      if (mask !== open?.mask) open = mask && this.#clip(clips++, mask, rank);
      const parent = open?.node ?? this.node;
      if (node.parent !== parent) parent.addChild(node);
      node.zIndex = rank;
      if (piece.capa <= 0) this.overGround = rank + 0.5;
    }
    for (const clip of this.#clips.splice(clips)) clip.destroy();
  }

  #clip(index: number, mask: Piece, rank: number): Clip {
    this.#clips[index] ??= new Clip(mask);
    const clip = this.#clips[index];
    clip.mask = mask;
    clip.node.zIndex = rank;
    if (!clip.node.parent) this.node.addChild(clip.node);
    return clip;
  }
}
