// The short code of a private room: 40 random bits, in letters that are hard to mistake.

/** Crockford's, which has no I, L, O or U. */
const LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 8;

/** `secret` is 32 random hexadecimal digits. */
export function codeFrom(secret: string): string {
  const letter = (at: number) => Number.parseInt(secret.slice(2 * at, 2 * at + 2), 16);
  return Array.from({ length: LENGTH }, (_, at) => LETTERS[letter(at) % LETTERS.length]).join("");
}

export const writeCode = (code: string) => `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;

/** A code as somebody typed or pasted it. Null if it cannot be one. */
export function readCode(typed: string): string | null {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
  const code = letters.replaceAll("O", "0").replace(/[IL]/g, "1");
  return code.length === LENGTH && [...code].every((one) => LETTERS.includes(one)) ? code : null;
}
