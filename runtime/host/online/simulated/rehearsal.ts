// A recorded match, played again online: each seat presses what its player pressed.

import { type PlainInputs, plainInputs } from "../../contract/recording.ts";
import type { Grabacion, Marcador } from "../../contract/types.ts";
import type { Juego } from "../../library/game.ts";
import { Rechazo } from "../../library/refusal.ts";
import { explain } from "../../words/library.ts";
import { type Control, lastsOneFrame, seatControls } from "../controls.ts";
import type { PeerMatch } from "../peer/peer-match.ts";
import { PredictedMatch } from "../peer/predicted-match.ts";
import { FRAME_MS } from "../protocol.ts";
import { SecretMatch } from "../referee/secret-match.ts";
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

/** The referee's copy of a secret match. */
const authorityOf = ({ match }: Table) => (match instanceof SecretMatch ? match.core : null);

/** A recording names a move by its index, and a peer by what it is. */
function press(table: Table, match: PeerMatch, { values, frame }: Step): void {
  const move = values.at(-1) ?? 0;
  const core = match instanceof PredictedMatch ? match.core : authorityOf(table);
  match.hold([...values.slice(0, -1), move === 0 ? 0 : (core?.moveName(move - 1) ?? 0)], frame);
}

/** Each seat keeps to the recording's time. */
function inTime(table: Table, steps: Step[]) {
  const left = steps.toReversed();
  return (match: PeerMatch) => {
    const due = Math.max(match.inputFrame, match.frame + 1);
    while ((left.at(-1)?.frame ?? Number.POSITIVE_INFINITY) <= due) {
      press(table, match, left.pop() as Step);
    }
  };
}

/** Each input waits until the one before has been played, and then as long as it did in the recording. */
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

  hands(match: PeerMatch): void {
    const table = this.#table;
    const step = this.#left.at(-1);
    const core = authorityOf(table);
    if (!step || !core || !table.match) return;
    // On one device, the first player's controls act for whoever is to move.
    const seat = step.player === 0 ? core.turn || 1 : step.player + 1;
    const { changes, taken } = table.match.log;
    const unplayed =
      core.frame < (changes.at(-3) ?? 0) ||
      table.chairs.some(({ peer }, at) => (peer.match?.outbox?.count ?? 0) > (taken[at] ?? 0));
    if (unplayed) return;
    this.#seenAt ??= core.frame;
    if (seat !== match.info.seat || core.frame < this.#seenAt + step.frame - this.#previous - 1)
      return;
    this.#seenAt = null;
    this.#previous = step.frame;
    this.lateness = core.frame - step.frame;
    press(table, match, { ...(this.#left.pop() as Step), frame: 0 });
  }
}

/** Throws `Rechazo`. */
export function rehearse(
  game: Juego,
  recording: Grabacion,
  conditions: Conditions,
  seats = game.paquete.manifiesto.jugadores,
): Rehearsal {
  const inputs = plainInputs(recording);
  if (!inputs) throw new Rechazo("DEMASIADO_GRANDE", explain("partida-desmedida"));
  const { controls } = seatControls(game.canales);
  const players = Array.from({ length: seats }, (_, player) =>
    stepsOf(game, controls, inputs, player),
  );
  const table = new Table(game, recording.semilla);
  const turns = new InTurn(table, players.flat());
  const hasTurns = () => authorityOf(table)?.hasTurns === true;
  try {
    for (const steps of players) {
      const timed = inTime(table, steps);
      const hands = (match: PeerMatch) => (hasTurns() ? turns.hands(match) : timed(match));
      table.seat({ conditions, hands });
    }
    if (players.length === 1) table.seat({ conditions, watch: true });
    table.begin(recording.dificultad);
    const isOver = () => table.match?.over !== false;
    table.runUntil(() => table.chairs.every(({ peer }) => peer.match?.caughtUp));
    if (hasTurns()) table.runUntil(() => isOver() || turns.done, CALM_FRAMES * FRAME_MS);
    const last = recording.partida.cuadros + turns.lateness + EXTRA_FRAMES;
    // A game of turns in which nothing moves stops its clock.
    const patience = last * FRAME_MS + GRACE_MS;
    table.runUntil(() => isOver() || (table.match?.log.closed ?? 0) >= last, patience);
    return conclude(table);
  } finally {
    table.close();
  }
}

function conclude(table: Table): Rehearsal {
  const { scoreboard, checkpoints, recording } = table.replay();
  const { cuadros, resultado, huella } = scoreboard;
  const arrived = ({ peer: { match }, checkpoints: own }: Chair) => {
    if (resultado !== null) return match?.ending;
    const predicts = match instanceof PredictedMatch;
    return predicts
      ? own.has(cuadros - (cuadros % CHECKPOINT_FRAMES))
      : Number(match?.frame) >= cuadros;
  };
  table.runUntil(() => table.chairs.every(arrived), GRACE_MS);
  const differs = ({ peer, checkpoints: own }: Chair) =>
    [...checkpoints].some(
      ([frame, fingerprint]) => (own.get(frame) ?? fingerprint) !== fingerprint,
    ) ||
    (resultado !== null && (peer.match?.ending?.huella ?? huella) !== huella);
  const total = (key: "rollbacks" | "stalled") =>
    table.chairs.reduce(
      (sum, { peer: { match } }) => sum + (match instanceof PredictedMatch ? match.tally[key] : 0),
      0,
    );
  return {
    scoreboard,
    recording,
    rollbacks: total("rollbacks"),
    differences: table.chairs.filter(differs).length,
    unfinished: table.chairs.filter((chair) => !arrived(chair)).length,
    stalled: total("stalled") / Math.max(1, cuadros * table.chairs.length),
  };
}
