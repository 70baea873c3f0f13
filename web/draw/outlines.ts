// The preview's overlay: collision shapes, joints and the piece being inspected.

import { Container, Graphics } from "pixi.js";
import type { Aspecto, PiezaDeEscena } from "../../runtime/host/contract/scene.ts";
import type { Scene } from "../match/scenes.ts";
import { CELL_VALUE, cellsIn, cellsOnScreen } from "./grid-view.ts";
import { type Projection, project, turnOf, unitOf } from "./projection.ts";
import { trace } from "./shapes.ts";

const COLORS = { fijo: "#56c7f2", dinamico: "#4ade80", cinematico: "#a78bfa", ninguno: "#8fa9c0" };
const SENSOR_COLOR = "#ffc94a";
const CHOSEN_COLOR = "#ff5d6c";

function traceGrid(graphics: Graphics, look: Aspecto, view: Projection): void {
  const unit = unitOf(view, look.espacio);
  const side = (look.celda ?? 1) * unit;
  for (const [column, row, cell] of cellsIn(
    look,
    cellsOnScreen(graphics, look, unit, view.width, view.height),
  )) {
    const [x, y, value] = [column * side, row * side, cell & CELL_VALUE];
    if (look.plataformas?.includes(value)) graphics.moveTo(x, y).lineTo(x + side, y);
    else if (look.todasSolidas || look.solidas?.includes(value) || look.cuerpo === "ninguno")
      graphics.rect(x, y, side, side);
  }
}

export class Outlines extends Container {
  bodies = false;
  /** The id of the piece to pick out, or 0. */
  chosen = 0;

  redraw(scene: Scene, view: Projection): void {
    if (this.children.length > 0) for (const child of this.removeChildren()) child.destroy();
    for (const piece of scene.piezas) {
      const { cuerpo, sensor } = piece.aspecto;
      if (piece.id === this.chosen) this.#outline(piece, view, CHOSEN_COLOR, 3);
      else if (this.bodies && cuerpo !== "ninguno")
        this.#outline(piece, view, sensor ? SENSOR_COLOR : COLORS[cuerpo], 1.5);
    }
    if (!this.bodies) return;
    const joints = this.addChild(new Graphics());
    for (const joint of scene.uniones) {
      const [a, b] = [project(view, "mundo", ...joint.a), project(view, "mundo", ...joint.b)];
      joints
        .moveTo(...a)
        .lineTo(...b)
        .circle(...a, 3 * view.fit)
        .circle(...b, 3 * view.fit);
    }
    joints.stroke({ color: "#ff9147", width: 1.5 * view.fit });
  }

  #outline(
    { x, y, angulo, aspecto: look }: PiezaDeEscena,
    view: Projection,
    color: string,
    width: number,
  ): void {
    const graphics = this.addChild(new Graphics());
    const unit = unitOf(view, look.espacio);
    // A body collides where it is, whatever its parallax.
    graphics.position.set(
      ...project(view, look.espacio, x, y, look.cuerpo === "ninguno" ? look.paralaje : 1),
    );
    graphics.rotation = turnOf(look.espacio, angulo);
    if (look.forma === "rejilla") traceGrid(graphics, look, view);
    else if (look.forma === "texto") graphics.circle(0, 0, 6 * view.fit);
    else trace(graphics, look, unit, 0);
    if (look.forma === "circulo") graphics.moveTo(0, 0).lineTo(look.radio * unit, 0);
    graphics.stroke({ color, width: Math.max(1, width * view.fit) });
  }
}
