// What `probar`, `determinismo` and `explorar` have in common: an ordered list of jobs, and a report of them.

/** The result of one job. */
export interface Entry {
  /** Its place in the whole sweep, from 0, whatever fragment it was in. */
  indice: number;
  juego: string;
  ok: boolean;
  /** Ctrl-C cut it short, and this is what it had. */
  interrumpida?: true;
}

export interface Fragment {
  /** From 1 to `de`. */
  parte: number;
  de: number;
}

/** Equal in all the fragments of one sweep. */
export interface Plan {
  total: number;
  /** `bot` is a hash of its code. */
  juegos: { nombre: string; identidad: string; bot: string | null }[];
  opciones: Record<string, unknown>;
}

export interface Header {
  formato: 1;
  tipo: "probar" | "determinismo" | "explorar";
  plan: Plan;
  fragmento?: Fragment;
  /** Ctrl-C left some jobs undone. */
  interrumpido: boolean;
}

export interface Report<Result extends Entry = Entry> extends Header {
  ok: boolean;
  corridas: Result[];
  comprobaciones?: Result[];
}

export interface TestCase {
  suite: string;
  name: string;
  seconds?: number;
  failure?: string;
  /** A miss that does not fail the sweep. */
  tolerated?: string;
}

/** Takes a sweep's results in order, as they are played or from stored reports. */
export interface Judge<Result extends Entry> {
  /** Prints it and counts it; it need not keep it. */
  add(result: Result): void;
  /** Prints the summary. Returns `ok` and the report's other totals. */
  finish(isWhole: boolean): { ok: boolean };
  /** The report's lists, if not all the results are `corridas`. */
  lists?(results: Result[]): Pick<Report<Result>, "corridas" | "comprobaciones">;
  /** After `finish`. */
  testCases(results: Result[]): TestCase[];
}

export type MakeJudge<Result extends Entry> = (
  plan: Plan,
  say: (line: string) => void,
) => Judge<Result>;

export function jobsIn(total: number, { parte, de }: Fragment = { parte: 1, de: 1 }): number {
  return Math.max(0, Math.ceil((total - parte + 1) / de));
}
