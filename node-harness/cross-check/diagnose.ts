// Finds where two engines part: the first frame in which they differ, and what differs in it.

import { isDeepStrictEqual } from "node:util";
import type { ScriptState } from "../../runtime/host/contract/protocol.ts";
import type { Campo } from "../../runtime/host/contract/types.ts";
import { words } from "../../runtime/host/words/command.ts";
import { type Run, runTags } from "../match/describe.ts";
import { type MatchRequest, play, type Venue } from "../match/play.ts";
import { saveEvidence } from "../match/recording-files.ts";

interface Difference {
  /** A field of the fingerprint, a variable of the script, or `operaciones`. */
  campo: string;
  /** Null where an engine lacks it. */
  valores: [string | null, string | null];
}

export interface Diagnosis extends Partial<Difference> {
  motores: [string, string];
  /** Null if no frame differed when the match was played again. */
  cuadro: number | null;
  /** The first variable that differs in that frame, if any does. */
  variable?: string;
  /** Of those three kinds, the others that differ in the same frame. */
  ademas?: Difference[];
  /** The file with the first engine's match. */
  grabacion?: string;
}

/** The frames whose script is compared first. Each later stretch is as long as all before it. */
const FIRST_STRETCH = 128;

export function firstDifferentFrame<T>(ours: T[], theirs: T[]): number | null {
  const index = ours.findIndex((state, frame) => !isDeepStrictEqual(state, theirs[frame]));
  if (index >= 0) return index;
  return ours.length < theirs.length ? ours.length : null;
}

export function firstDifferentField(ours: Campo[], theirs: Campo[]): Difference | undefined {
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
  return undefined;
}

type PlayBoth = ReturnType<typeof playing>;

const playing = (ours: Venue, theirs: Venue, run: Run) => async (extras: Partial<MatchRequest>) => {
  const match = { ...run, bot: true, ...extras };
  return [await play(ours, match), await play(theirs, match)] as const;
};

/**
 * The first frame, up to `last`, whose script differs. A variable may differ and agree again, so no
 * frame can be skipped; but a digest costs much more than a frame, so few are taken past it.
 */
async function firstDifferentScript(playBoth: PlayBoth, last: number) {
  for (let from = 0; from <= last; from = Math.max(2 * from, FIRST_STRETCH)) {
    const hasta = Math.min(last, Math.max(2 * from, FIRST_STRETCH) - 1);
    const [{ guiones: ours = [] }, { guiones: theirs = [] }] = await playBoth({
      guionDesde: from,
      hasta,
    });
    const index = firstDifferentFrame(ours, theirs);
    if (index !== null) return from + index;
  }
  return null;
}

async function firstDifferentVariable(
  playBoth: PlayBoth,
  hasta: number,
  [ours, theirs]: [ScriptState, ScriptState],
): Promise<Difference | undefined> {
  const isCutShort = ours.paginas.length === 0 || theirs.paginas.length === 0;
  const page = isCutShort ? null : firstDifferentFrame(ours.paginas, theirs.paginas);
  if (page === null) return undefined;
  const [a, b] = await playBoth({ hasta, variables: page });
  return firstDifferentField(a.variables ?? [], b.variables ?? []);
}

async function differencesAt(playBoth: PlayBoth, hasta: number): Promise<Partial<Diagnosis>> {
  const [ours, theirs] = await playBoth({ hasta, campos: true, guion: true });
  const field = firstDifferentField(ours.campos ?? [], theirs.campos ?? []);
  if (!ours.guion || !theirs.guion) return { ...field };
  const variable = await firstDifferentVariable(playBoth, hasta, [ours.guion, theirs.guion]);
  const spent = ({ operaciones }: ScriptState): Campo[] => [["operaciones", String(operaciones)]];
  const operations = firstDifferentField(spent(ours.guion), spent(theirs.guion));
  const [first, ...others] = [field, variable, operations].filter((found) => found !== undefined);
  return { ...first, variable: variable?.campo, ademas: others.length > 0 ? others : undefined };
}

export async function diagnose(
  ours: Venue,
  theirs: Venue,
  run: Run,
  folder: string,
): Promise<Diagnosis> {
  const playBoth = playing(ours, theirs, run);
  const [traced, other] = await playBoth({ huellas: true, grabar: true });
  const inState = firstDifferentFrame(traced.huellas ?? [], other.huellas ?? []);
  const cuadro =
    (await firstDifferentScript(playBoth, inState ?? traced.partida.cuadros)) ?? inState;
  const tags = [...runTags(run), ours.engine];
  const grabacion = traced.grabacion && saveEvidence(folder, ours.game, tags, traced.grabacion);
  const diagnosis: Diagnosis = { motores: [ours.engine, theirs.engine], cuadro, grabacion };
  return cuadro === null ? diagnosis : { ...diagnosis, ...(await differencesAt(playBoth, cuadro)) };
}

/** `cuadro 412: pieza 17 (pelota) vx 3.0000002 != 3.0000005` */
export function diagnosisText({
  cuadro,
  campo,
  valores,
  variable,
  ademas = [],
}: Diagnosis): string {
  const said = words().crossCheck;
  if (cuadro === null) return said.sameAgain;
  if (campo === undefined || !valores) return said.noField(cuadro);
  const differences = [{ campo, valores }, ...ademas].map((one) => {
    const name = one.campo === variable ? said.variable(one.campo) : said.field(one.campo);
    const values = one.valores.map((value) => (value === null ? said.absent : said.value(value)));
    return `${name} ${values.join(" != ")}`;
  });
  return `${words().match.frame(cuadro)}: ${differences.join("; ")}`;
}
