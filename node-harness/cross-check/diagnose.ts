// Finds where two engines part: the first frame whose fingerprints differ, and its first field.

import type { Campo } from "../../runtime/host/contract/types.ts";
import type { Run } from "../match/describe.ts";
import { play, type Venue } from "../match/play.ts";
import { saveEvidence } from "../match/recording-files.ts";

export interface Diagnosis {
  motores: [string, string];
  /** Null if every frame had the same fingerprint when the match was played again. */
  cuadro: number | null;
  campo?: string;
  /** Null where an engine lacks the field. */
  valores?: [string | null, string | null];
  /** The file with the first engine's match. */
  grabacion?: string;
}

export function firstDifferentFrame(ours: string[], theirs: string[]): number | null {
  const index = ours.findIndex((fingerprint, frame) => fingerprint !== theirs[frame]);
  if (index >= 0) return index;
  return ours.length < theirs.length ? ours.length : null;
}

export function firstDifferentField(
  ours: Campo[],
  theirs: Campo[],
): Pick<Diagnosis, "campo" | "valores"> {
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    const [a, b] = [ours[index], theirs[index]];
    if (a && b && a[0] === b[0]) {
      if (a[1] !== b[1]) return { campo: a[0], valores: [a[1], b[1]] };
    } else if (a && !theirs.slice(index).some(([name]) => name === a[0])) {
      return { campo: a[0], valores: [a[1], null] };
    } else if (b) {
      return { campo: b[0], valores: [null, b[1]] };
    }
  }
  return {};
}

export async function diagnose(
  ours: Venue,
  theirs: Venue,
  run: Run,
  folder: string,
): Promise<Diagnosis> {
  const match = { ...run, bot: true };
  const traced = await play(ours, { ...match, huellas: true, grabar: true });
  const other = await play(theirs, { ...match, huellas: true });
  const cuadro = firstDifferentFrame(traced.huellas ?? [], other.huellas ?? []);
  const tags = [run.dificultad, run.semilla, ours.engine];
  const grabacion = traced.grabacion && saveEvidence(folder, ours.game, tags, traced.grabacion);
  const diagnosis: Diagnosis = { motores: [ours.engine, theirs.engine], cuadro, grabacion };
  if (cuadro === null) return diagnosis;
  const fieldsOn = async (venue: Venue) =>
    (await play(venue, { ...match, hasta: cuadro, campos: true })).campos ?? [];
  return { ...diagnosis, ...firstDifferentField(await fieldsOn(ours), await fieldsOn(theirs)) };
}

/** `cuadro 412: pieza 17 (pelota) vx 3.0000002 != 3.0000005` */
export function diagnosisText({ cuadro, campo, valores }: Diagnosis): string {
  if (cuadro === null) return "al repetir la partida, todos sus cuadros dan la misma huella";
  if (!valores) return `cuadro ${cuadro}: la huella difiere, y al repetirlo ningun campo`;
  return `cuadro ${cuadro}: ${campo} ${valores.map((value) => value ?? "(no existe)").join(" != ")}`;
}
