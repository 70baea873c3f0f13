// Refuses a bad call where it is made, as the API does. The room knows no reader's language, so each
// message has both.

/** What a value must be, in words, and the test of it. */
export type Kind = [words: string, accepts: (value: unknown) => boolean];

export const isAmount = (value: unknown) => typeof value === "number" && value >= 0;

export const NUMBER: Kind = ["un numero (a number)", (value) => Number.isFinite(value)];
export const AMOUNT: Kind = ["un numero >= 0 (a number >= 0)", isAmount];
export const FUNCTION: Kind = ["una funcion (a function)", (value) => typeof value === "function"];
export const OBJECT: Kind = [
  "un objeto (an object)",
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
];

export function oneOf(...values: unknown[]): Kind {
  return [values.join(" | "), (value) => values.includes(value)];
}

function shown(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value)) return "[...]";
  return typeof value === "object" && value !== null ? "{...}" : String(value);
}

export function check(call: string, name: string, value: unknown, [words, accepts]: Kind): void {
  if (accepts(value)) return;
  throw new TypeError(`${call}: "${name}" debe ser (must be) ${words}; es (is) ${shown(value)}`);
}

/** An option that is `undefined` is one that was not given. */
export function checkOptions<T extends object>(
  call: string,
  options: T,
  kinds: Record<keyof T, Kind>,
): void {
  check(call, "opciones", options, OBJECT);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      const known = Object.keys(kinds).join(", ");
      throw new TypeError(`${call}: no existe la opcion (no such option) "${name}": ${known}`);
    }
    if (value !== undefined) check(call, name, value, kinds[name as keyof T]);
  }
}
