// A recorded match, played again online: each seat presses what its player pressed.

import { type PlainInputs, plainInputs } from "../../contract/recording.ts";
import type { Grabacion, Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { Rechazo } from "../../library/refusal.ts";
import { explain } from "../../words/library.ts";
import { type Control, lastsOneFrame, seatControls } from "../controls.ts";
import type { PeerMatch } from "../peer/peer-match.ts";
import { FRAME_MS } from "../protocol.ts";
import type { Conditions } from "./network.ts";
import { type Chair, Table } from "./table.ts";

/** Late inputs make it another match, which is cut short this long after the recording's end. */
const EXTRA_FRAMES = 120;
/** A turn-based match waits a round trip for each input, but no longer than this in all. */
const CALM_FRAMES = 18_000;
const CHECKPOINT_FRAMES = 60;
/** How long the peers are given to catch up with the referee. */
const GRACE_MS = 60_000;

export interface Rehearsal {
  /** By the referee's replay. */
  scoreboard: Marcador;
  recording: string;
  rollbacks: number;
  /** Peers that settled another fingerprint than the replay's, and those that never got that far. */
  differences: number;
  unfinished: number;
  /** The share of frames in which a peer had to wait. */
  stalled: number;
}

/** A frame in which one player's controls change, and all that they then hold. */
interface Step {
  frame: number;
  player: number;
  values: number[];
}

function stepsOf(game: Juego, controls: Control[], entradas: PlainInputs, player: number): Step[] {
  const changes = new Map<number, [control: number, value: number][]>();
  for (const [control, { kind, channels }] of controls.entries()) {
    // A move belongs to no player, and goes with the first.
    const name = kind === "move" && player > 0 ? "" : game.canales[channels[player] ?? -1]?.[0];
    const pairs = entradas[name ?? ""] ?? [];
    for (let at = 0, frame = 0; at < pairs.length; at += 2) {
      frame += pairs[at] as number;
      const value = pairs[at + 1] as number;
      // A pulse that is recorded as held comes in each of its frames.
      const pulses = lastsOneFrame(controls[control] as Control);
      const frames = !pulses ? 1 : value === 0 ? 0 : (pairs[at + 2] ?? 1);
      for (let each = frame; each < frame + frames; each++) {
        changes.set(each, [...(changes.get(each) ?? []), [control, value]]);
      }
    }
  }
  let values = controls.map(() => 0);
  return [...changes]
    .sort(([a], [b]) => a - b)
    .map(([frame, pairs]) => {
      values = controls.map((control, index) =>
        lastsOneFrame(control) ? 0 : (values[index] ?? 0),
      );
      for (const [control, value] of pairs) values[control] = value;
      return { frame, player, values };
    });
}

/** A recording names a move by its index, and a peer by what it is. */
function press(match: PeerMatch, { values, frame }: Step, now: number): void {
  const move = values.at(-1) ?? 0;
  const name = move === 0 ? 0 : match.core.moveName(move - 1);
  match.hold([...values.slice(0, -1), name], now, frame);
}

/** Each seat keeps to the recording's time. */
function inTime(steps: Step[]) {
  const left = steps.toReversed();
  return (match: PeerMatch, now: number) => {
    while ((left.at(-1)?.frame ?? Number.POSITIVE_INFINITY) <= match.inputFrame) {
      press(match, left.pop() as Step, now);
    }
  };
}

/** Each input waits until the one before has been seen, and then as long as it did in the recording. */
class InTurn {
  /** How many frames later than in the recording the last one was pressed. */
  lateness = 0;
  readonly #table: Table;
  readonly #left: Step[];
  #previous = 0;
  #seenAt: number | null = null;

  constructor(table: Table, steps: Step[]) {
    this.#table = table;
    this.#left = steps.toSorted((a, b) => a.frame - b.frame).reverse();
  }

  get done(): boolean {
    return this.#left.length === 0;
  }

  hands(match: PeerMatch, now: number): void {
    const step = this.#left.at(-1);
    // On one device, the first player's controls act for whoever is to move.
    const seat = step?.player === 0 ? match.core.turn || 1 : (step?.player ?? -2) + 1;
    const { changes = [] } = this.#table.match?.log ?? {};
    const unseen =
      match.core.frame < (changes.at(-3) ?? 0) ||
      match.received < changes.length ||
      this.#table.chairs.some(({ peer }) => peer.match?.waiting);
    if (!step || seat !== match.info.seat || unseen) return;
    this.#seenAt ??= match.core.frame;
    if (match.core.frame < this.#seenAt + step.frame - this.#previous - 1) return;
    this.#seenAt = null;
    this.#previous = step.frame;
    this.lateness = match.core.frame - step.frame;
    press(match, { ...(this.#left.pop() as Step), frame: 0 }, now);
  }
}

/** Throws `Rechazo`. */
export function rehearse(game: Juego, recording: Grabacion, conditions: Conditions): Rehearsal {
  const inputs = plainInputs(recording);
  if (!inputs) throw new Rechazo("DEMASIADO_GRANDE", explain("partida-desmedida"));
  const { controls } = seatControls(game.canales);
  const players = Array.from({ length: game.paquete.manifiesto.jugadores }, (_, player) =>
    stepsOf(game, controls, inputs, player),
  );
  const table = new Table(game, recording.semilla);
  const turns = new InTurn(table, players.flat());
  try {
    for (const steps of players) {
      const timed = inTime(steps);
      const hands = (match: PeerMatch, now: number) =>
        match.calm ? turns.hands(match, now) : timed(match, now);
      table.seat({ conditions, hands });
    }
    if (players.length === 1) table.seat({ conditions, watch: true });
    table.begin(recording.dificultad);
    const isOver = () => table.match?.over !== false;
    table.runUntil(() => table.chairs.every(({ peer }) => peer.match));
    if (table.chairs[0]?.peer.match?.calm) {
      table.runUntil(() => isOver() || turns.done, CALM_FRAMES * FRAME_MS);
    }
    const last = recording.partida.cuadros + turns.lateness + EXTRA_FRAMES;
    table.runUntil(() => isOver() || (table.match?.log.closed ?? 0) >= last, Infinity);
    return conclude(table);
  } finally {
    table.close();
  }
}

function conclude(table: Table): Rehearsal {
  const { scoreboard, checkpoints, recording } = table.replay();
  const { cuadros, resultado, huella } = scoreboard;
  const arrived = ({ peer, checkpoints: own }: Chair) =>
    resultado === null ? own.has(cuadros - (cuadros % CHECKPOINT_FRAMES)) : peer.match?.ending;
  table.runUntil(() => table.chairs.every(arrived), GRACE_MS);
  const differs = ({ peer, checkpoints: own }: Chair) =>
    [...checkpoints].some(
      ([frame, fingerprint]) => (own.get(frame) ?? fingerprint) !== fingerprint,
    ) ||
    (resultado !== null && (peer.match?.ending?.huella ?? huella) !== huella);
  const total = (key: "rollbacks" | "stalled") =>
    table.chairs.reduce((sum, { peer }) => sum + (peer.match?.tally[key] ?? 0), 0);
  return {
    scoreboard,
    recording,
    rollbacks: total("rollbacks"),
    differences: table.chairs.filter(differs).length,
    unfinished: table.chairs.filter((chair) => !arrived(chair)).length,
    stalled: total("stalled") / Math.max(1, cuadros * table.chairs.length),
  };
}
