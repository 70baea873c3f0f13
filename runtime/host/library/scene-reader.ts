// `Partida.escena`: a copy of the scene that later frames leave alone.

import type { Aspecto, CamaraDeEscena, Escena, PiezaDeEscena } from "../contract/scene.ts";
import { type Camera, Scene } from "./scene.ts";
import type { CambiosDeEscena } from "./scene-changes.ts";
import type { Piece } from "./scene-piece.ts";

function aspectOf(piece: Piece): Aspecto {
  const aspecto = { ...piece.look } as Aspecto;
  aspecto.fotograma = piece.fotograma;
  aspecto.opacidad = piece.opacidad;
  aspecto.voltearX = piece.voltearX;
  aspecto.voltearY = piece.voltearY;
  aspecto.visible = piece.visible;
  aspecto.escala = piece.escala;
  aspecto.escalaX = piece.escalaX;
  aspecto.escalaY = piece.escalaY;
  aspecto.capa = piece.capa;
  if (piece.cells) aspecto.celdas = Array.from(piece.cells.values);
  return aspecto;
}

function cameraOf({ x, y, zoom, corte, angulo }: Camera): CamaraDeEscena {
  return { x, y, zoom, corte, ...(angulo !== 0 && { angulo }) };
}

interface Copy {
  piece: Piece;
  revision: number;
  aspecto: Aspecto;
}

export class SceneReader {
  readonly #scene = new Scene();
  /** In order of id. */
  #copies: Copy[] = [];

  read(changes: CambiosDeEscena): Escena {
    const scene = this.#scene;
    const efectos = scene.apply(changes);
    const { cuadro, puntaje, turno, jugadas } = scene;
    const { fondo, ambiente, musica, bucles } = scene.surroundings;
    const own = scene.cameras.flatMap((camera, seat) =>
      camera && seat > 0 ? [[seat, cameraOf(camera)] as const] : [],
    );
    return {
      cuadro,
      puntaje,
      fondo,
      camara: cameraOf(scene.cameras[0]),
      uniones: scene.joints,
      efectos,
      musica: musica && { ...musica },
      ...(jugadas && { jugadas: structuredClone(jugadas) }),
      ...(turno > 0 && { turno }),
      ...(ambiente && { ambiente }),
      ...(bucles.length > 0 && { bucles: bucles.map((loop) => ({ ...loop })) }),
      ...(own.length > 0 && { camaras: Object.fromEntries(own) }),
      piezas: this.#pieces(),
    };
  }

  #pieces(): PiezaDeEscena[] {
    const before = this.#copies;
    const piezas: PiezaDeEscena[] = [];
    this.#copies = [];
    let at = 0;
    for (const piece of this.#scene.pieces.values()) {
      const { id, x, y, angulo, corte, revision } = piece;
      let copy = before[at];
      while (copy && copy.piece.id < id) copy = before[++at];
      if (copy?.piece !== piece || copy.revision !== revision)
        copy = { piece, revision, aspecto: aspectOf(piece) };
      this.#copies.push(copy);
      const pieza: PiezaDeEscena = { id, x, y, angulo, corte, aspecto: copy.aspecto };
      if (piece.parent) pieza.padre = piece.parent;
      if (piece.mask) pieza.mascara = piece.mask;
      piezas.push(pieza);
    }
    return piezas;
  }
}
