// The last two scenes of a match, and the moments between them.

import type { Escena, PiezaDeEscena } from "../../runtime/host/contract/scene.ts";
import { type PackedScene, POSE_LENGTH } from "./messages.ts";

export type Scene = Omit<Escena, "efectos">;

const mix = (from: number, to: number, share: number) => from + (to - from) * share;

function mixAngle(from: number, to: number, share: number): number {
  const turn = 2 * Math.PI;
  return to - (to - from - Math.round((to - from) / turn) * turn) * (1 - share);
}

export class Scenes {
  current: Scene | null = null;
  #previous: Scene | null = null;
  #pieces = new Map<number, PiezaDeEscena>();
  #previousPieces = new Map<number, PiezaDeEscena>();

  push({ poses, looks, ...rest }: PackedScene): void {
    const pieces = new Map<number, PiezaDeEscena>();
    for (let at = 0; at < poses.length; at += POSE_LENGTH) {
      const [id = 0, x = 0, y = 0, angulo = 0, cut] = poses.subarray(at, at + POSE_LENGTH);
      const aspecto = looks.get(id) ?? this.#pieces.get(id)?.aspecto;
      if (aspecto) pieces.set(id, { id, x, y, angulo, corte: cut === 1, aspecto });
    }
    this.#previous = this.current?.cuadro === rest.cuadro - 1 ? this.current : null;
    this.#previousPieces = this.#pieces;
    this.#pieces = pieces;
    this.current = { ...rest, piezas: [...pieces.values()] };
  }

  /** The scene at `share` of the way from the frame before to the newest. What jumped is not mixed. */
  between(share: number): Scene | null {
    const { current } = this;
    const previous = this.#previous;
    if (!current || !previous || share >= 1) return current;
    const [from, to] = [previous.camara, current.camara];
    const joints = new Map(previous.uniones.map((joint) => [joint.id, joint]));
    const mixPoint = (a: [number, number], b: [number, number]): [number, number] => [
      mix(a[0], b[0], share),
      mix(a[1], b[1], share),
    ];
    return {
      ...current,
      camara: to.corte
        ? to
        : {
            ...to,
            x: mix(from.x, to.x, share),
            y: mix(from.y, to.y, share),
            zoom: mix(from.zoom, to.zoom, share),
          },
      piezas: current.piezas.map((piece) => {
        const before = this.#previousPieces.get(piece.id);
        if (!before || piece.corte) return piece;
        const angulo = mixAngle(before.angulo, piece.angulo, share);
        return {
          ...piece,
          x: mix(before.x, piece.x, share),
          y: mix(before.y, piece.y, share),
          angulo,
        };
      }),
      uniones: current.uniones.map((joint) => {
        const before = joints.get(joint.id) ?? joint;
        return { ...joint, a: mixPoint(before.a, joint.a), b: mixPoint(before.b, joint.b) };
      }),
    };
  }
}
