// `greengames servir`: the portal, with rooms to play in online.

import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { LIMITS } from "../../runtime/host/online/limits.ts";
import { words } from "../../runtime/host/words/command.ts";
import { checkWritable } from "../files/write.ts";
import { LOOPBACK } from "../http/server.ts";
import { findGames } from "../manifest/find-game.ts";
import { RECORDING_ENDING } from "../match/recording-files.ts";
import { startGameServer } from "../serve/game-server.ts";
import { keepMatch } from "../serve/keep-match.ts";
import { publishInMemory } from "../site/publish.ts";
import { onInterrupt } from "../terminal/interrupt.ts";
import { integerBetween } from "../terminal/options.ts";
import { note, print, warn } from "../terminal/output.ts";

interface Options {
  puerto: number;
  direccion: string;
  origen?: string[];
  grabaciones: string;
  salas: number;
}

/** To Node, an empty address is every one. */
function notEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError(words().calls.notEmpty);
  return text;
}

async function serve(games: string[], options: Options): Promise<void> {
  const said = words().site;
  const folders = findGames(games);
  checkWritable(path.join(options.grabaciones, `partida${RECORDING_ENDING}`));
  const site = await publishInMemory(folders);
  for (const warning of site.warnings) warn(warning);
  const bundles = site.versions.map(({ paquete }) => paquete);
  const server = await startGameServer(
    site.files,
    { host: options.direccion.trim().replace(/^\[(.*)\]$/, "$1"), port: options.puerto },
    {
      juegos: bundles,
      origenes: options.origen?.flatMap((list) => list.split(",").map((one) => one.trim())),
      salas: options.salas,
      alGrabar: (match) => keepMatch(options.grabaciones, match, bundles),
      alFallar: ({ mensaje }) => warn(mensaje),
    },
  );
  const stopped = new Promise<void>((resolve) => onInterrupt(resolve));
  print(server.address);
  const shared = bundles.filter(({ manifiesto }) => manifiesto.jugadores > 1);
  if (shared.length === 0) warn(said.nothingOnline);
  else note(said.online(shared.map(({ nombre }) => nombre).join(", ")));
  await stopped;
  note(said.closing);
  await server.close();
}

export function define(command: Command): void {
  const { help } = words();
  const origins = new Option("--origen <URL>", help.servir.origin).argParser(
    (origin, others: string[] = []) => [...others, origin],
  );
  command
    .argument("[juego...]", help.gamesOrAll)
    .option("--puerto <N>", help.servir.port, integerBetween(0, 65535), 4748)
    .option("--direccion <A>", help.servir.address, notEmpty, LOOPBACK)
    .addOption(origins)
    .option("--grabaciones <carpeta>", help.servir.recordings, notEmpty, "greengames-partidas")
    .option("--salas <N>", help.servir.rooms, integerBetween(1, 1e6), LIMITS.rooms)
    .action(serve);
}
