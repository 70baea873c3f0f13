// A match's scene, kept up to date from the core's changes. The page draws from one, and
// `Partida.escena` copies another.

import { limit } from "../contract/limits.ts";
import type { Bucle, Efecto, Escena, UnionDeEscena } from "../contract/scene.ts";
import { type CambiosDeEscena, ChangeReader, Head, Part } from "./scene-changes.ts";
import { Motion, type Step } from "./scene-motion.ts";
import { type Look, Piece } from "./scene-piece.ts";

const SEATS = limit("players");
const ALL_SEATS = 2 ** SEATS - 1;
const BEYOND_POSE = ~(Part.cut | Part.pose);
/** A correction is all but gone after three times this. */
const GLIDE_SECONDS = 0.06;
/** A longer one is a jump. */
const LONGEST_GLIDE_PIXELS = 200;

/** What is neither a piece nor a number. It is replaced whole when any of it changes. */
export interface Surroundings extends Pick<Escena, "fondo" | "musica" | "jugadas"> {
  ambiente: string;
  /** Seconds over which the music last changed. */
  fundido: number;
  bucles: Bucle[];
  jointColors: string[];
}

export class Camera extends Motion {
  zoom = 0;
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
  /** One bit for each seat whose keyboard is wanted for text. */
  escribiendo = 0;
  surroundings: Surroundings = {
    fondo: "",
    ambiente: "",
    musica: null,
    fundido: 0,
    bucles: [],
    jointColors: [],
  };
  /** The common one, then each seat's own if it has one. */
  cameras: [Camera, ...(Camera | undefined)[]] = [new Camera()];
  joints: UnionDeEscena[] = [];
  /** In creation order. */
  pieces = new Map<number, Piece>();
  /** Goes up whenever pieces come or go. */
  roster = 0;

  readonly #step: Step = { tick: 0, frames: 0, corrected: false };
  #jointsBefore: UnionDeEscena[] = [];
  #looks: Look[] = [];
  #usualLooks: Look[] = [];
  #buttons = new Set<Piece>();
  #highestId = 0;
  /** What is gliding back from a correction, and whether it is in the world. */
  readonly #slipping = new Map<Motion, boolean>();

  get jugadas(): Escena["jugadas"] {
    return this.surroundings.jugadas;
  }

  /** What `Motion.show` takes. */
  get tick(): number {
    return this.#step.tick;
  }

  /** All the pieces that are buttons, whether or not they can be pressed. */
  get buttonPieces(): ReadonlySet<Piece> {
    return this.#buttons;
  }

  /** The seat of one device that all share: whoever is to move, or else the first. */
  get sharedSeat(): number {
    return this.turno || 1;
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
    const step = this.#step;
    if (head & Head.whole) this.#empty();
    step.frames = head & Head.whole ? -1 : frame - this.cuadro;
    step.corrected = corrected;
    if (step.frames !== 0) step.tick++;
    this.cuadro = frame;
    this.puntaje = reader.number();
    this.pace = reader.number();
    this.worldTime = reader.number();
    this.turno = reader.number();
    this.escribiendo = reader.number();
    if (head & Head.surroundings) this.surroundings = reader.item();
    const effects = head & Head.effects ? reader.item<Efecto[]>() : [];
    this.#readCamera(this.cameras[0], reader);
    for (let seat = 1; seat <= SEATS; seat++) {
      const own = reader.number() ? (this.cameras[seat] ?? new Camera()) : undefined;
      if (own) this.#readCamera(own, reader);
      this.cameras[seat] = own;
    }
    this.#readJoints(reader);
    this.#readPieces(reader);
    return effects;
  }

  /** Lets corrections fade for a while. Returns whether any still shows. */
  glide(seconds: number, zoom: number): boolean {
    const kept = Math.exp(-seconds / GLIDE_SECONDS);
    for (const [motion, inWorld] of this.#slipping) {
      const longest = LONGEST_GLIDE_PIXELS / (inWorld ? zoom : 1);
      if (!motion.glide(kept, longest)) this.#slipping.delete(motion);
    }
    return this.#slipping.size > 0;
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

  #empty(): void {
    for (const piece of this.pieces.values()) piece.gone = true;
    this.pieces = new Map();
    this.#buttons = new Set();
    this.#looks = [];
    this.#usualLooks = [];
    this.#highestId = 0;
    this.#slipping.clear();
    this.cameras = [new Camera()];
    this.roster++;
  }

  #move(motion: Motion, inWorld: boolean, reader: ChangeReader): void {
    if (motion.move(reader.number(), reader.number(), reader.number(), this.#step))
      this.#slipping.set(motion, inWorld);
  }

  #readCamera(camera: Camera, reader: ChangeReader): void {
    camera.corte = reader.number() === 1;
    this.#move(camera, true, reader);
    const zoom = reader.number();
    const flows = this.#step.frames === 1 && !camera.corte && camera.zoom > 0;
    camera.zoomBefore = flows ? camera.zoom : zoom;
    camera.zoom = zoom;
    camera.target = reader.number();
  }

  #readJoints(reader: ChangeReader): void {
    if (this.#step.frames !== 0) this.#jointsBefore = this.#step.frames === 1 ? this.joints : [];
    this.joints = Array.from({ length: reader.number() }, (_, index) => ({
      id: reader.number(),
      a: [reader.number(), reader.number()],
      b: [reader.number(), reader.number()],
      color: this.surroundings.jointColors[index] ?? "",
      grosor: reader.number(),
    }));
  }

  #readPieces(reader: ChangeReader): void {
    let disordered = false;
    while (!reader.done) {
      const id = reader.number();
      const parts = reader.number();
      const look = parts & Part.look ? this.#readLook(parts, reader) : undefined;
      if (look && parts & Part.born) {
        disordered ||= id < this.#highestId;
        this.#add(new Piece(id, look));
      }
      const piece = this.pieces.get(id);
      if (!piece) throw new Error(`Changes to a scene were skipped: it has no piece ${id}.`);
      if (parts & Part.gone) {
        this.#remove(piece);
        continue;
      }
      if (look) piece.look = look;
      piece.corte = (parts & Part.cut) !== 0;
      if (parts & Part.pose) this.#move(piece, this.#step.corrected && inWorld(piece), reader);
      if (parts & BEYOND_POSE) piece.read(parts, reader);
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
      if (points > 0) look.puntos = reader.numbers(points);
      this.#looks[slot] = look;
    }
    return this.#looks[slot];
  }

  #add(piece: Piece): void {
    this.pieces.set(piece.id, piece);
    if (piece.look.forma === "boton") this.#buttons.add(piece);
    this.#highestId = Math.max(this.#highestId, piece.id);
    this.roster++;
  }

  #remove(piece: Piece): void {
    piece.gone = true;
    this.pieces.delete(piece.id);
    this.#buttons.delete(piece);
    this.roster++;
  }
}

const inWorld = (piece: Piece) => piece.look.espacio === "mundo";
