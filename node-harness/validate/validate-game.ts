import path from "node:path";
import { explain, words } from "../../runtime/host/words/command.ts";
import { BOT_ENTRY, type BundledGame, bundleGame, GAME_ENTRY } from "../bundle/bundle-game.ts";
import { relativePath } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { similarFile } from "../files/spelling.ts";
import { isStackOverflow, onDeepStack } from "../recipe/deep-stack.ts";
import type { checkScripts } from "./check-scripts.ts";
import { error, type Finding, warning } from "./finding.ts";
import { adviseOnManifest } from "./manifest-advice.ts";

function byPlace(a: Finding, b: Finding): number {
  if (a.archivo !== b.archivo) return a.archivo < b.archivo ? -1 : 1;
  return (a.linea ?? 0) - (b.linea ?? 0) || (a.columna ?? 0) - (b.columna ?? 0);
}

/** A game may have no bot, so `guion.ts.txt` would otherwise be ignored without a word. */
function misnamedBot({ folder, paquete }: BundledGame): Finding[] {
  const parecido = paquete.bot ? undefined : similarFile(path.join(folder, BOT_ENTRY), folder);
  return parecido
    ? [{ archivo: BOT_ENTRY, ...warning("bot", words().validate.misnamedBot(parecido)) }]
    : [];
}

const unapplied = ({ folder, warnings }: BundledGame): Finding[] =>
  warnings.map((problem) => ({
    ...problem,
    archivo: relativePath(folder, problem.archivo),
    ...warning("importado", problem.mensaje),
  }));

async function typesAndAdvice(game: BundledGame): Promise<Finding[]> {
  const file = new URL("check-scripts.js", import.meta.url);
  try {
    return await onDeepStack<typeof checkScripts>(file, "checkScripts", game);
  } catch (failure) {
    if (!isStackOverflow(failure)) throw failure;
    return [{ archivo: GAME_ENTRY, ...error("tipos", explain("codigo-hondo").mensaje) }];
  }
}

/** All that `validar` finds in a game. It throws `InputError` for a file that it cannot read. */
export async function validateGame(folder: string): Promise<Finding[]> {
  try {
    const game = await bundleGame(folder);
    const ofFiles = [adviseOnManifest, misnamedBot, unapplied].flatMap((find) => find(game));
    return [...ofFiles, ...(await typesAndAdvice(game))].sort(byPlace);
  } catch (failure) {
    if (!(failure instanceof ProblemsError)) throw failure;
    const rule = failure.codigo === "SINTAXIS" ? "sintaxis" : "manifiesto";
    return failure.problems.map((problem) => ({ ...problem, ...error(rule, problem.mensaje) }));
  }
}
