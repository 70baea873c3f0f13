// A match's scene, kept up to date from the core's changes. The page draws from one, and
// `Partida.escena` copies another.

import { limit } from "../contract/limits.ts";
import type { Bucle, Efecto, Escena, UnionDeEscena } from "../contract/scene.ts";
import { type CambiosDeEscena, ChangeReader, Head, Part } from "./scene-changes.ts";
import { Motion, Motions, rowAt } from "./scene-motion.ts";
import { type Look, Piece } from "./scene-piece.ts";

const SEATS = limit("players");
const ALL_SEATS = 2 ** SEATS - 1;
const BEYOND_POSE = ~(Part.cut | Part.pose);

/** The part of the world that a view stays inside. */
export type Limits = [left: number, right: number, bottom: number, top: number];

/** What is neither a piece nor a number. It is replaced whole when any of it changes. */
export interface Surroundings extends Pick<Escena, "fondo" | "musica" | "jugadas"> {
  ambiente: string;
  /** Seconds over which the music last changed. */
  fundido: number;
  bucles: Bucle[];
  jointColors: string[];
  /** Those of the common camera, and then of each seat's. */
  cameraLimits: Limits[];
  /** In a secret match, what the referee knows each of `jugadas` by. */
  moveNames?: number[];
}

export class Camera extends Motion {
  zoom = 1;
  /** In the frame before, if the two are to be mixed. */
  zoomBefore = 1;
  /** The piece that it follows, or 0. */
  target = 0;
}

/** Whether a seat sees a piece. Seat 0 is a spectator, who sees what all the seats do. */
export function sees(seat: number, piece: Piece): boolean {
  const wanted = seat === 0 ? ALL_SEATS : 1 << (seat - 1);
  return piece.visible && (piece.seats & wanted) === wanted;
}

export class Scene {
  cuadro = 0;
  puntaje = 0;
  /** How fast the world's time runs, and that time in frames. */
  pace = 1;
  worldTime = 0;
  /** The seat that is to move, or 0. */
  turno = 0;
  /** Whose view a device that all share shows: the mover's, nobody's between turns, or else the first. */
  sharedSeat = 1;
  /** One bit for each seat whose keyboard is wanted for text. */
  escribiendo = 0;
  surroundings: Surroundings = {
    fondo: "",
    ambiente: "",
    musica: null,
    fundido: 0,
    bucles: [],
    jointColors: [],
    cameraLimits: [],
  };
  motions = new Motions();
  /** The common one, then each seat's own if it has one. */
  cameras: [Camera, ...(Camera | undefined)[]] = [new Camera(this.motions, 0, true)];
  joints: UnionDeEscena[] = [];
  /** In creation order. */
  pieces = new Map<number, Piece>();
  /** Goes up whenever pieces come or go. */
  roster = 0;
  /** Goes up whenever anything but a pose changes in any piece. */
  revision = 0;

  /** How many frames on the last changes were. */
  #frames = 0;
  #jointsBefore: UnionDeEscena[] = [];
  #byIndex: Piece[] = [];
  #looks: Look[] = [];
  #usualLooks: Look[] = [];
  #buttons = new Set<Piece>();
  #highestId = 0;

  get jugadas(): Escena["jugadas"] {
    return this.surroundings.jugadas;
  }

  /** All the pieces that are buttons, whether or not they can be pressed. */
  get buttonPieces(): ReadonlySet<Piece> {
    return this.#buttons;
  }

  cameraOf(seat: number): Camera {
    return this.cameras[seat] ?? this.cameras[0];
  }

  /**
   * Takes a writer's next changes, none of which may be skipped, and returns their effects. If they
   * are `corrected`, what a rollback has moved is shown gliding to its new place.
   */
  apply(changes: CambiosDeEscena, corrected = false): Efecto[] {
    const reader = new ChangeReader(changes);
    const head = reader.number();
    const frame = reader.number();
    const whole = (head & Head.whole) !== 0;
    if (whole) this.#empty();
    this.#frames = whole ? -1 : frame - this.cuadro;
    this.motions.begin({ frames: this.#frames, corrected });
    this.cuadro = frame;
    if (head & Head.still) return this.#standStill();
    this.puntaje = reader.number();
    this.pace = reader.number();
    this.worldTime = reader.number();
    this.turno = reader.number();
    this.sharedSeat = reader.number();
    this.escribiendo = reader.number();
    if (head & Head.surroundings) this.surroundings = reader.item();
    const effects = head & Head.effects ? reader.item<Efecto[]>() : [];
    this.cameras[0] = this.#readCamera(0, reader);
    for (let seat = 1; seat <= SEATS; seat++) {
      this.cameras[seat] = reader.number() ? this.#readCamera(seat, reader) : undefined;
    }
    this.#readJoints(reader);
    this.#readPieces(reader);
    return effects;
  }

  /** The joints, `behind` of a frame before the newest. */
  jointsAt(behind: number): UnionDeEscena[] {
    if (behind === 0 || this.joints.length === 0) return this.joints;
    const before = new Map(this.#jointsBefore.map((joint) => [joint.id, joint]));
    const mix = (to: [number, number], from: [number, number]): [number, number] => [
      to[0] + (from[0] - to[0]) * behind,
      to[1] + (from[1] - to[1]) * behind,
    ];
    return this.joints.map((joint) => {
      const { a, b } = before.get(joint.id) ?? joint;
      return { ...joint, a: mix(joint.a, a), b: mix(joint.b, b) };
    });
  }

  #standStill(): Efecto[] {
    this.worldTime += this.pace * this.#frames;
    this.#jointsBefore = [];
    for (const camera of this.cameras) if (camera) camera.zoomBefore = camera.zoom;
    return [];
  }

  #empty(): void {
    for (const piece of this.pieces.values()) piece.gone = true;
    this.pieces = new Map();
    this.#buttons = new Set();
    this.#byIndex = [];
    this.#looks = [];
    this.#usualLooks = [];
    this.#highestId = 0;
    this.motions = new Motions();
    this.cameras = [new Camera(this.motions, 0, true)];
    this.roster++;
    this.revision++;
  }

  #readCamera(seat: number, reader: ChangeReader): Camera {
    const { motions } = this;
    const known = this.cameras[seat];
    const camera = known ?? new Camera(motions, seat, true);
    motions.setCut(camera.row, reader.number() === 1);
    if (known) motions.move(camera.row, reader.numbers, reader.skip(3));
    else motions.put(camera.row, reader.numbers, reader.skip(3));
    const zoom = reader.number();
    camera.zoomBefore = known && this.#frames === 1 && !camera.corte ? camera.zoom : zoom;
    camera.zoom = zoom;
    camera.target = reader.number();
    return camera;
  }

  #readJoints(reader: ChangeReader): void {
    if (this.#frames !== 0) this.#jointsBefore = this.#frames === 1 ? this.joints : [];
    this.joints = Array.from({ length: reader.number() }, (_, index) => ({
      id: reader.number(),
      a: [reader.number(), reader.number()],
      b: [reader.number(), reader.number()],
      color: this.surroundings.jointColors[index] ?? "",
      grosor: reader.number(),
    }));
  }

  #readPieces(reader: ChangeReader): void {
    const { motions } = this;
    let disordered = false;
    while (!reader.done) {
      const at = reader.skip(2);
      // The cameras have the first rows.
      const index = ((reader.numbers[at] ?? 0) | 0) + SEATS + 1;
      const parts = (reader.numbers[at + 1] ?? 0) | 0;
      const id = parts & Part.born ? reader.number() : 0;
      const look = parts & Part.look ? this.#readLook(parts, reader) : undefined;
      const row = rowAt(index);
      if (look && parts & Part.born) {
        disordered ||= id < this.#highestId;
        this.#byIndex[index] = this.#add(new Piece(id, look, motions, index));
        motions.put(row, reader.numbers, reader.skip(3));
      }
      motions.setCut(row, (parts & Part.cut) !== 0);
      if (parts & Part.pose && id === 0) motions.move(row, reader.numbers, reader.skip(3));
      if ((parts & BEYOND_POSE) === 0) continue;
      const piece = this.#byIndex[index];
      if (!piece || piece.gone) throw new Error("Some changes to this scene were skipped.");
      this.revision++;
      if (look) piece.look = look;
      if (parts & Part.gone) this.#remove(piece);
      else piece.read(parts, reader);
    }
    if (!disordered) return;
    // Going back in time has brought back older pieces.
    const entries = [...this.pieces].sort(([a], [b]) => a - b);
    this.pieces = new Map(entries);
    this.#highestId = entries.at(-1)?.[0] ?? 0;
  }

  #readLook(parts: number, reader: ChangeReader): Look | undefined {
    const slot = reader.number();
    if (parts & Part.newLook) {
      const groups = reader.number();
      this.#usualLooks[groups] ??= reader.item();
      const look = Object.assign({ ...this.#usualLooks[groups] }, reader.item<Partial<Look>>());
      const points = reader.number();
      if (points > 0) look.puntos = reader.list(points);
      this.#looks[slot] = look;
    }
    return this.#looks[slot];
  }

  #add(piece: Piece): Piece {
    this.pieces.set(piece.id, piece);
    if (piece.look.forma === "boton") this.#buttons.add(piece);
    this.#highestId = Math.max(this.#highestId, piece.id);
    this.roster++;
    return piece;
  }

  #remove(piece: Piece): void {
    piece.gone = true;
    this.pieces.delete(piece.id);
    this.#buttons.delete(piece);
    this.roster++;
  }
}
