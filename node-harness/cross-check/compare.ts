// One match on several engines.

import { isDeepStrictEqual } from "node:util";
import type { Marcador } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { commandLine, faultText, type Run } from "../match/describe.ts";
import { goldenLine } from "../match/golden.ts";
import { hasNoVerdict, play, type Venue } from "../match/play.ts";
import type { Entry } from "../sweep/report.ts";
import { type Diagnosis, diagnose, diagnosisText } from "./diagnose.ts";

/** What the fingerprint leaves out of a match. */
interface ScriptSummary {
  operaciones: number;
  /** The digest of all that the script can reach at the end. Null if a frame was cut short. */
  valores: string | null;
}

export interface Comparison extends Entry, Run {
  motores: Record<string, Marcador>;
  /** By engine. A stored report may lack it. */
  guiones?: Record<string, ScriptSummary>;
  /** Why it is not `ok`. */
  fallos: string[];
  /** If two engines differ. */
  diagnostico?: Diagnosis;
  /** If the golden file has a say. */
  referencia?: "igual" | "distinta";
}

const essence = ({ error, ...match }: Marcador) => [
  match,
  error?.codigo,
  error?.mensaje,
  error?.cuadro,
];

/** Whether the engines of these names played the same match. */
export function agree(
  { motores, guiones }: Pick<Comparison, "motores" | "guiones">,
  ours: string,
  theirs: string,
): boolean {
  const played = (engine: string) => [
    motores[engine] && essence(motores[engine]),
    guiones?.[engine],
  ];
  return isDeepStrictEqual(played(ours), played(theirs));
}

async function difference(ours: Venue, theirs: Venue, run: Run, folder: string) {
  const diagnostico = await diagnose(ours, theirs, run, folder);
  const lines = [`${ours.engine} != ${theirs.engine}, ${diagnosisText(diagnostico)}`];
  if (ours.game.paquete.manifiesto.reloj === "real") {
    lines.push(words().crossCheck.realClock);
  }
  if (diagnostico.grabacion) {
    const command = commandLine(
      "repetir",
      ours.game,
      diagnostico.grabacion,
      "--motor",
      theirs.engine,
    );
    lines.push(words().match.toRepeat(command));
  }
  return { diagnostico, text: lines.join("\n") };
}

/** `expected` is the golden line of this match, or null if it should have one and has none. */
export async function compareEngines(
  venues: Venue[],
  run: Run,
  { expected, folder }: { expected?: string | null; folder: string },
): Promise<Omit<Comparison, "indice" | "juego">> {
  const said = words().crossCheck;
  const motores: Record<string, Marcador> = {};
  const guiones: Record<string, ScriptSummary> = {};
  const faults = new Set<string>();
  const judged: { venue: Venue; match: Marcador }[] = [];
  for (const venue of venues) {
    const { partida, falloDelBot, guion } = await play(venue, { ...run, bot: true, guion: true });
    motores[venue.engine] = partida;
    if (guion) {
      guiones[venue.engine] = {
        operaciones: guion.operaciones,
        valores: guion.paginas.at(-1) ?? null,
      };
    }
    const prefix = hasNoVerdict(partida) ? said.noVerdict(venue.engine) : "";
    if (partida.error) faults.add(prefix + faultText(partida.error, run, venue.game));
    if (falloDelBot) faults.add(faultText(falloDelBot, run, venue.game, "bot"));
    if (!hasNoVerdict(partida)) judged.push({ venue, match: partida });
  }

  const fallos = [...faults];
  const [first] = judged;
  const odd =
    first &&
    judged.find(({ venue }) => !agree({ motores, guiones }, first.venue.engine, venue.engine));
  const found = odd && (await difference(first.venue, odd.venue, run, folder));
  if (found) fallos.push(found.text);

  let referencia: Comparison["referencia"];
  if (first && expected !== undefined) {
    // If one engine still agrees with the golden file, the trouble is the others', and is told above.
    referencia = judged.some(({ match }) => goldenLine(match) === expected) ? "igual" : "distinta";
    if (referencia === "distinta") {
      fallos.push(said.offReference(expected ?? said.unlisted, goldenLine(first.match)));
    }
  }
  return {
    ...run,
    ok: fallos.length === 0,
    motores,
    guiones,
    fallos,
    diagnostico: found?.diagnostico,
    referencia,
  };
}
