// What the trap games share. They also run in plain Node, as the reference, so chance comes from a
// generator of their own and not from `azar`.

let state = juego.semilla;

/** 32 random bits. */
export function bits(): number {
  state = (state + 0x9e3779b9) | 0;
  const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (again ^ (again >>> 15)) >>> 0;
}

export const below = (limit: number): number => bits() % limit;

export const pick = <T>(list: readonly T[]): T => list[below(list.length)] as T;

/** In [0, 1), with all 53 bits random. */
export const unit = (): number => (bits() * 2 ** 21 + (bits() >>> 11)) / 2 ** 53;

/** As text, which keeps what JSON loses: -0, NaN, the infinities and BigInts. */
export const text = (value: unknown): string => (Object.is(value, -0) ? "-0" : String(value));

/** The result as text, or the name of the error. */
export function attempt(work: () => unknown): string {
  try {
    return text(work());
  } catch (error) {
    return error instanceof Error ? error.name : "thrown";
  }
}

/** A short stand-in for a long text. */
export function digest(long: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < long.length; i++) hash = Math.imul(hash ^ long.charCodeAt(i), 0x01000193);
  return `${long.length}:${(hash >>> 0).toString(16)}`;
}

/** Publishes what each case gives. */
export function publish(cases: Record<string, () => unknown>): void {
  for (const [name, work] of Object.entries(cases)) juego.anotar(name, attempt(work));
}
