// One match on several engines.

import { isDeepStrictEqual } from "node:util";
import type { Marcador } from "../../runtime/host/contract/types.ts";
import { commandLine, faultText, type Run } from "../match/describe.ts";
import { goldenLine } from "../match/golden.ts";
import { hasNoVerdict, play, type Venue } from "../match/play.ts";
import type { Entry } from "../sweep/report.ts";
import { type Diagnosis, diagnose, diagnosisText } from "./diagnose.ts";

export interface Comparison extends Entry, Run {
  motores: Record<string, Marcador>;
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

export function isSameMatch(a: Marcador, b: Marcador): boolean {
  return isDeepStrictEqual(essence(a), essence(b));
}

async function difference(ours: Venue, theirs: Venue, run: Run, folder: string) {
  const diagnostico = await diagnose(ours, theirs, run, folder);
  const lines = [`${ours.engine} != ${theirs.engine}, ${diagnosisText(diagnostico)}`];
  if (ours.game.paquete.manifiesto.reloj === "real") {
    lines.push(
      'el juego usa "reloj": "real", y cada motor lo juega a otra hora. Usa reloj en vez de Date',
    );
  }
  if (diagnostico.grabacion) {
    const command = commandLine(
      "repetir",
      ours.game,
      diagnostico.grabacion,
      "--motor",
      theirs.engine,
    );
    lines.push(`para repetirla: ${command}`);
  }
  return { diagnostico, text: lines.join("\n") };
}

/** `expected` is the golden line of this match, or null if it should have one and has none. */
export async function compareEngines(
  venues: Venue[],
  run: Run,
  { expected, folder }: { expected?: string | null; folder: string },
): Promise<Omit<Comparison, "indice" | "juego">> {
  const motores: Record<string, Marcador> = {};
  const faults = new Set<string>();
  const judged: { venue: Venue; match: Marcador }[] = [];
  for (const venue of venues) {
    const { partida, falloDelBot } = await play(venue, { ...run, bot: true });
    motores[venue.engine] = partida;
    const prefix = hasNoVerdict(partida) ? `sin veredicto en ${venue.engine}: ` : "";
    if (partida.error) faults.add(prefix + faultText(partida.error, run, venue.game));
    if (falloDelBot) faults.add(faultText(falloDelBot, run, venue.game, "bot"));
    if (!hasNoVerdict(partida)) judged.push({ venue, match: partida });
  }

  const fallos = [...faults];
  const [first] = judged;
  const odd = first && judged.find(({ match }) => !isSameMatch(first.match, match));
  const found = odd && (await difference(first.venue, odd.venue, run, folder));
  if (found) fallos.push(found.text);

  let referencia: Comparison["referencia"];
  if (first && expected !== undefined) {
    // If one engine still agrees with the golden file, the trouble is the others', and is told above.
    referencia = judged.some(({ match }) => goldenLine(match) === expected) ? "igual" : "distinta";
    if (referencia === "distinta") {
      fallos.push(
        `no es la partida de referencia\n  antes: ${expected ?? "(no estaba)"}\n  ahora: ${goldenLine(first.match)}`,
      );
    }
  }
  return {
    ...run,
    ok: fallos.length === 0,
    motores,
    fallos,
    diagnostico: found?.diagnostico,
    referencia,
  };
}
