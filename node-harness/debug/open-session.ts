// A session on one of the command's engines, and the author's files as the session names them.

import { realpathSync } from "node:fs";
import path from "node:path";
import { type MatchToDebug, Session } from "../../runtime/host/debugger/session.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import type { Engine } from "../engines/engine.ts";
import { isFile, readText } from "../files/files.ts";
import { relativePath } from "../files/paths.ts";

export function openSession(engine: Engine, game: LoadedGame, match: MatchToDebug) {
  const { paquete, folder } = game;
  const read = (name: string) => {
    const file = folder && path.join(folder, name);
    return file && isFile(file) ? readText(file) : undefined;
  };
  return Session.begin((request) => engine.ask(request, { paquete }), paquete, match, read);
}

/** A path from the game's folder, from the current one, or from the root. */
export function sourceName({ folder }: LoadedGame, file: string): string {
  if (!folder) return file;
  const found = [path.resolve(folder, file), path.resolve(file)].find(isFile);
  if (!found) return file;
  // An editor may know the folder by a link to it.
  return relativePath(
    realpathSync(folder),
    path.join(realpathSync(path.dirname(found)), path.basename(found)),
  );
}
