// The views of a scene's pieces, kept in step with it.

import { type Scene, sees } from "../../runtime/host/library/scene.ts";
import type { Look, Piece } from "../../runtime/host/library/scene-piece.ts";
import { BackdropView, isBackdrop } from "./backdrop-view.ts";
import { FigureView } from "./figure-view.ts";
import { GridView } from "./grid-view.ts";
import { Layer } from "./layer.ts";
import type { Space } from "./projection.ts";
import { isSprite, SpriteView } from "./sprite-view.ts";
import type { Moment, Style, View } from "./view.ts";

export type Styles = Record<Space, Style>;

type Kind = new (piece: Piece, style: Style) => View;

function kindOf(look: Look, { art }: Style): Kind {
  if (look.forma === "rejilla") return isBackdrop(look, art) ? BackdropView : GridView;
  return isSprite(look) ? SpriteView : FigureView;
}

/** A piece, with what was last drawn of it. It has no view until it is first seen. */
class Role {
  readonly piece: Piece;
  layer: Layer;
  revision = -1;
  shown = false;
  view: View | null = null;
  look: Look | null = null;
  style: Style | null = null;
  capa = 0;
  sorter = 0;
  mask = 0;

  constructor(piece: Piece, layer: Layer) {
    this.piece = piece;
    this.layer = layer;
  }
}

export class Cast {
  readonly layers = { mundo: new Layer(), pantalla: new Layer(), lights: new Layer() };
  /** In order of id. */
  #roles: Role[] = [];
  #scene: Scene | null = null;
  #shown: View[] = [];
  #roster = -1;
  #revision = -1;
  #seat = -1;
  #styles: Styles | null = null;
  #chosen: ReadonlySet<Piece> | undefined;

  /** Draws the pieces that `seat` sees: all of them, or only those `chosen`. */
  update(scene: Scene, moment: Moment, styles: Styles, seat: number, chosen?: ReadonlySet<Piece>) {
    const recast =
      scene !== this.#scene || scene.roster !== this.#roster || chosen !== this.#chosen;
    const everything = styles !== this.#styles || seat !== this.#seat;
    if (recast) this.#recast(chosen ?? scene.pieces.values());
    if (recast || everything || scene.revision !== this.#revision) {
      this.#shown = [];
      for (const role of this.#roles) {
        if (everything || role.revision !== role.piece.revision)
          this.#refresh(role, moment, styles, seat);
        if (role.shown && role.view) this.#shown.push(role.view);
      }
    }
    this.#scene = scene;
    this.#roster = scene.roster;
    this.#revision = scene.revision;
    this.#chosen = chosen;
    this.#styles = styles;
    this.#seat = seat;
    const poses = scene.motions.shown;
    for (const view of this.#shown) view.place(moment, poses);
    for (const layer of Object.values(this.layers))
      layer.arrange(scene, moment, (piece) => styles[piece.look.espacio]);
  }

  clear(): void {
    for (const role of this.#roles) this.#dismiss(role);
    this.#roles = [];
    this.#scene = null;
  }

  #recast(pieces: Iterable<Piece>): void {
    const before = this.#roles.values();
    let old = before.next().value;
    this.#roles = [];
    for (const piece of pieces) {
      for (; old && old.piece.id <= piece.id && old.piece !== piece; old = before.next().value)
        this.#dismiss(old);
      this.#roles.push(
        old?.piece === piece ? old : new Role(piece, this.layers[piece.look.espacio]),
      );
      if (old?.piece === piece) old = before.next().value;
    }
    for (; old; old = before.next().value) this.#dismiss(old);
    // A mask may have come back with a restore.
    for (const role of this.#roles) if (role.mask !== 0) role.layer.disordered = true;
  }

  #refresh(role: Role, moment: Moment, styles: Styles, seat: number): void {
    const { piece } = role;
    role.revision = piece.revision;
    role.shown = sees(seat, piece);
    if (role.view) role.view.node.visible = role.shown;
    const { look, capa, sorter, mask } = piece;
    const style = styles[look.espacio];
    if (role.shown && (look !== role.look || style !== role.style)) this.#fit(role, style);
    if (role.shown) role.view?.refresh(moment);
    if (capa === role.capa && sorter === role.sorter && mask === role.mask) return;
    Object.assign(role, { capa, sorter, mask });
    role.layer.disordered = true;
  }

  /** Gives a role a view that can draw its look, in the layer where that belongs. */
  #fit(role: Role, style: Style): void {
    const { look } = role.piece;
    const Kind = kindOf(look, style);
    const layer = look.mezcla === "luz" ? this.layers.lights : this.layers[look.espacio];
    const fits = role.view instanceof Kind && role.style === style && role.layer === layer;
    role.look = look;
    if (fits) return;
    this.#dismiss(role);
    role.view = new Kind(role.piece, style);
    role.style = style;
    role.layer = layer;
    layer.add(role.view);
  }

  #dismiss({ view, layer }: Role): void {
    if (view) layer.remove(view);
  }
}
