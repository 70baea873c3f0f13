// Which pieces of a second match are its player. The engine knows no game, so it goes by signs.

import type { Scene } from "../../runtime/host/library/scene.ts";
import type { Piece } from "../../runtime/host/library/scene-piece.ts";

const isCalled = ({ look }: Piece, label: string) =>
  look.nombre === label || look.etiquetas.includes(label);

/** A body that stands elsewhere than its double in the live match, or has none. */
function hasStrayed(piece: Piece, live: Scene): boolean {
  const double = live.pieces.get(piece.id);
  return piece.look.cuerpo === "dinamico" && (double?.x !== piece.x || double.y !== piece.y);
}

/** The pieces of the first sign that any has, with their children, in creation order. */
export function ghostPieces(ghost: Scene, live: Scene): Set<Piece> {
  const pieces = [...ghost.pieces.values()].filter(({ look }) => look.mezcla !== "luz");
  const signs: ((piece: Piece) => boolean)[] = [
    (piece) => isCalled(piece, "fantasma"),
    (piece) => isCalled(piece, "jugador"),
    (piece) => piece.id === ghost.cameraOf(1).target,
    (piece) => hasStrayed(piece, live),
  ];
  const sign = signs.find((candidate) => pieces.some(candidate));
  const belongs = (piece?: Piece): boolean =>
    piece !== undefined && (sign?.(piece) || belongs(ghost.pieces.get(piece.parent)));
  return new Set(pieces.filter(belongs));
}
