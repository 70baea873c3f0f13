// `greengames ver`: the preview of one game, or the portal with the catalogue.

import path from "node:path";
import { type Command, Option } from "commander";
import { PREVIEW_PORT } from "../../runtime/host/contract/preview-link.ts";
import { words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import type { Server } from "../http/server.ts";
import { findGames } from "../manifest/find-game.ts";
import { startPreview } from "../site/preview-server.ts";
import { onInterrupt } from "../terminal/interrupt.ts";
import { integerBetween } from "../terminal/options.ts";
import { note, print } from "../terminal/output.ts";

async function startOnUsualPort(start: (port: number) => Promise<Server>): Promise<Server> {
  try {
    return await start(PREVIEW_PORT);
  } catch (error) {
    if (!(error instanceof InputError && error.codigo === "PUERTO_OCUPADO")) throw error;
    note(words().site.otherPort(PREVIEW_PORT));
    return start(0);
  }
}

export function define(command: Command): void {
  const port = new Option("--puerto <N>", words().help.ver.port(PREVIEW_PORT));
  command
    .argument("[juego]", words().help.game)
    .addOption(port.argParser(integerBetween(0, 65535)))
    .action(async (game: string | undefined, { puerto }: { puerto?: number }) => {
      const folders = findGames(game === undefined ? [] : [game]);
      const start = (on: number) => startPreview(folders, on, game !== undefined);
      const preview = await (puerto === undefined ? startOnUsualPort(start) : start(puerto));
      const name = path.basename(folders[0] ?? "").normalize("NFC");
      const stopped = new Promise<void>((resolve) => onInterrupt(resolve));
      print(preview.address + (game === undefined ? "" : `?juego=${encodeURIComponent(name)}`));
      const reloads = game === undefined ? "" : words().site.reloads;
      note(words().site.open(reloads));
      await stopped;
      await preview.close();
    });
}
