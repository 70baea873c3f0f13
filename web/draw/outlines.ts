// The preview's overlay: collision shapes, joints and the piece being inspected.

import { Container, Graphics, type PointData } from "pixi.js";
import { CELL_VALUE, FLIP_DIAGONAL, FLIP_X, FLIP_Y } from "../../runtime/host/contract/tiles.ts";
import type { Scene } from "../../runtime/host/library/scene.ts";
import type { Cells, Look, Piece } from "../../runtime/host/library/scene-piece.ts";
import { type Projection, squaresIn } from "./projection.ts";
import { cellSize, pivotOf, trace } from "./shapes.ts";
import type { Moment } from "./view.ts";

const COLORS = { fijo: "#56c7f2", dinamico: "#4ade80", cinematico: "#a78bfa", ninguno: "#8fa9c0" };
const SENSOR_COLOR = "#ffc94a";
const CHOSEN_COLOR = "#ff5d6c";
/** With more on the screen, a grid is outlined as a whole. */
const MOST_CELLS = 20_000;

/** A tile's shape, in cells from its own corner, once the cell's flips are made. */
function flipped(shape: number[], cell: number): number[] {
  return shape.map((_, at) => {
    const value = shape[cell & FLIP_DIAGONAL ? at ^ 1 : at] ?? 0;
    return cell & (at % 2 === 0 ? FLIP_X : FLIP_Y) ? 1 - value : value;
  });
}

function traceGrid(graphics: Graphics, look: Look, cells: Cells, projection: Projection): void {
  const unit = projection.unit(look.espacio);
  const [width, height] = cellSize(look, unit);
  const all = { left: 0, top: 0, right: cells.columns, bottom: cells.rows };
  const { left, top, right, bottom } = squaresIn(projection.within(graphics), width, height, all);
  if (right <= left || bottom <= top) return;
  if ((right - left) * (bottom - top) > MOST_CELLS) return void trace(graphics, look, unit);
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const cell = cells.at(column, row);
      const [x, y, value] = [column * width, row * height, cell & CELL_VALUE];
      if (value === 0) continue;
      const shapes = look.formas?.[value];
      const placed = (share: number, at: number) =>
        at % 2 ? y + share * height : x + share * width;
      if (look.plataformas?.includes(value)) graphics.moveTo(x, y).lineTo(x + width, y);
      else if (shapes) for (const shape of shapes) graphics.poly(flipped(shape, cell).map(placed));
      else if (look.todasSolidas || look.solidas?.includes(value) || look.cuerpo === "ninguno")
        graphics.rect(x, y, width, height);
    }
  }
}

function outline(piece: Piece, scene: Scene, { projection }: Moment): Graphics {
  const { look, cells } = piece;
  const graphics = new Graphics();
  const unit = projection.unit(look.espacio);
  // A body collides where it is, whatever its parallax and its anchor.
  const bodiless = look.cuerpo === "ninguno";
  const parallax = bodiless ? ([piece.parallaxX, piece.parallaxY] as const) : [];
  graphics.position.copyFrom(
    projection.point(look.espacio, piece.shownX, piece.shownY, ...parallax),
  );
  graphics.rotation = projection.turn(look.espacio, piece.shownAngle);
  const parent = scene.pieces.get(piece.parent);
  if (parent) {
    const side = (scale: number) => (parent.escala * scale < 0 ? -1 : 1);
    graphics.scale.set(side(parent.escalaX), side(parent.escalaY));
  }
  if (bodiless) graphics.pivot.set(...pivotOf(look, unit));
  if (cells) traceGrid(graphics, look, cells, projection);
  else if (look.forma === "texto") graphics.circle(0, 0, 6 * projection.fit);
  else trace(graphics, look, unit, 0);
  return graphics;
}

/** Whether a piece's collision shape is at a point of the canvas. */
export function bodyCovers(piece: Piece, scene: Scene, moment: Moment, point: PointData): boolean {
  if (piece.look.cuerpo === "ninguno") return false;
  const graphics = outline(piece, scene, moment);
  if (piece.look.forma === "linea") graphics.stroke({ width: 8 * moment.projection.fit });
  else graphics.fill();
  const covers = graphics.containsPoint(graphics.toLocal(point));
  graphics.destroy();
  return covers;
}

export class Outlines extends Container {
  bodies = false;
  /** The id of the piece to pick out, or 0. */
  chosen = 0;

  redraw(scene: Scene, moment: Moment): void {
    if (this.children.length > 0) for (const child of this.removeChildren()) child.destroy();
    if (this.bodies) {
      for (const piece of scene.pieces.values()) {
        const { cuerpo, sensor } = piece.look;
        if (cuerpo !== "ninguno")
          this.#add(piece, scene, moment, sensor ? SENSOR_COLOR : COLORS[cuerpo], 1.5);
      }
      this.#addJoints(scene, moment);
    }
    const chosen = scene.pieces.get(this.chosen);
    if (chosen) this.#add(chosen, scene, moment, CHOSEN_COLOR, 3);
  }

  #add(piece: Piece, scene: Scene, moment: Moment, color: string, width: number): void {
    const { projection } = moment;
    const { forma, radio, espacio } = piece.look;
    const graphics = this.addChild(outline(piece, scene, moment));
    if (forma === "circulo") graphics.moveTo(0, 0).lineTo(radio * projection.unit(espacio), 0);
    graphics.stroke({ color, width: Math.max(1, width * projection.fit) });
  }

  #addJoints(scene: Scene, { projection, behind }: Moment): void {
    const graphics = this.addChild(new Graphics());
    for (const joint of scene.jointsAt(behind)) {
      const [a, b] = projection.ends(joint);
      graphics.moveTo(a.x, a.y).lineTo(b.x, b.y);
      for (const { x, y } of [a, b]) graphics.circle(x, y, 3 * projection.fit);
    }
    graphics.stroke({ color: "#ff9147", width: 1.5 * projection.fit });
  }
}
