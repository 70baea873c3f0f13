// Words of a command that the user is meant to paste, whichever shell they have.

import { quote } from "shlex";

const PLAIN = /^[\p{L}\p{M}\p{N}_./:-]+$/u;
/** What sh does not take literally between double quotes. */
const SPECIAL_IN_SH = /[$`"\\!]/;
/** The same for PowerShell, to which typographic quotes are quotes too. */
const SPECIAL_IN_POWERSHELL = /[$`"“”„]/g;

/** Double quotes and forward slashes are all that sh, cmd.exe and PowerShell agree on. */
export function shellWord(text: string, platform = process.platform): string {
  const isWindows = platform === "win32";
  const word = isWindows ? text.replaceAll("\\", "/") : text;
  if (PLAIN.test(word)) return word;
  // Never single quotes there: cmd.exe would obey an "&" between them.
  if (isWindows) return `"${word.replace(SPECIAL_IN_POWERSHELL, "`$&")}"`;
  return SPECIAL_IN_SH.test(word) ? quote(word) : `"${word}"`;
}
