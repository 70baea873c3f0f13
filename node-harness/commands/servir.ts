// `greengames servir`: the portal, with rooms to play in online.

import path from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import pLimit from "p-limit";
import { hasSwitch } from "../../runtime/host/contract/editions.ts";
import { secrecyOf } from "../../runtime/host/contract/secrecy.ts";
import type { Paquete } from "../../runtime/host/contract/types.ts";
import { Rechazo } from "../../runtime/host/library/refusal.ts";
import {
  crearArbitro,
  databaseFor,
  MATCHES_FOLDER,
} from "../../runtime/host/node/create-referee.ts";
import type { Arbitro } from "../../runtime/host/node/refereeing.ts";
import { LIMITS } from "../../runtime/host/online/limits.ts";
import { words } from "../../runtime/host/words/command.ts";
import { CheckFailure, messageOf } from "../errors/errors.ts";
import { checkWritable } from "../files/write.ts";
import { LOOPBACK } from "../http/server.ts";
import { findGames } from "../manifest/find-game.ts";
import { RECORDING_ENDING } from "../match/recording-files.ts";
import { type GameServer, type Place, startGameServer } from "../serve/game-server.ts";
import { keepMatch } from "../serve/keep-match.ts";
import { METRICS_PATH, startMetricsServer } from "../serve/metrics-server.ts";
import { RecordingsFolder } from "../serve/recordings-folder.ts";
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
  base?: string;
  metricas?: Place;
  conservar?: number;
}

/** SIGHUP also comes when a terminal closes, and SIGUSR1 is Node's own. */
const RELOAD_SIGNAL = "SIGUSR2";

const parsePort = integerBetween(0, 65535);
const hostOf = (text: string) => text.trim().replace(/^\[(.*)\]$/, "$1");

/** To Node, an empty address is every one. */
function notEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError(words().calls.notEmpty);
  return text;
}

/** A port, after an address and a colon if it is not this machine's own. */
function parsePlace(text: string): Place {
  const colon = text.lastIndexOf(":");
  const host = hostOf(text.slice(0, Math.max(0, colon))) || LOOPBACK;
  return { host, port: parsePort(text.slice(colon + 1)) };
}

const namesOf = (bundles: Paquete[]) => bundles.map(({ nombre }) => nombre).join(", ");

function hasGuessableSecrets({ manifiesto, juego }: Paquete): boolean {
  if (hasSwitch(manifiesto, "keyed_starts")) return false;
  return manifiesto.secreto ?? secrecyOf(juego.codigo).hasTurns;
}

/** The games as their folders now are. */
async function build(folders: string[]) {
  const { files, versions, warnings } = await publishInMemory(folders);
  const bundles = versions.map(({ paquete }) => paquete);
  const shared = bundles.filter(({ manifiesto }) => manifiesto.jugadores > 1);
  for (const warning of warnings) warn(warning);
  for (const { nombre } of shared.filter(hasGuessableSecrets)) {
    warn(words().site.guessableLuck(nombre));
  }
  return { files, bundles, shared };
}

async function reload(folders: string[], server: GameServer, referee: Arbitro): Promise<void> {
  try {
    const { files, bundles, shared } = await build(folders);
    for (const bundle of bundles) referee.poner(bundle);
    server.publish(files);
    note(words().site.reloaded(namesOf(shared)));
  } catch (error) {
    warn(words().site.notReloaded(messageOf(error)));
  }
}

async function serve(games: string[], options: Options): Promise<void> {
  const said = words().site;
  const folders = findGames(games);
  checkWritable(path.join(options.grabaciones, `partida${RECORDING_ENDING}`));
  const { files, bundles, shared } = await build(folders);
  // Programs read the address from the first line, so a match left by the last run waits for it.
  let announce = () => {};
  const announced = new Promise<void>((resolve) => {
    announce = resolve;
  });
  const referee = await crearArbitro({
    juegos: bundles,
    base: options.base ?? databaseFor(options.grabaciones),
    origenes: options.origen?.flatMap((list) => list.split(",").map((one) => one.trim())),
    salas: options.salas,
    alGrabar: (match) => announced.then(() => keepMatch(options.grabaciones, match)),
    alFallar: ({ mensaje }) => warn(mensaje),
  });
  const recordings = await RecordingsFolder.watch(options.grabaciones, options.conservar);
  const place = { host: hostOf(options.direccion), port: options.puerto };
  const open: { close(): Promise<void> }[] = [{ close: () => referee.cerrar() }];
  try {
    const metrics =
      options.metricas && (await startMetricsServer(options.metricas, referee, recordings));
    if (metrics) open.push(metrics);
    const server = await startGameServer(files, place, referee, recordings);
    open.push(server);
    const stopped = new Promise<void>((resolve) => onInterrupt(resolve));
    const inTurn = pLimit(1);
    process.on(RELOAD_SIGNAL, () => inTurn(reload, folders, server, referee));
    print((server.reachable.length > 0 ? server.reachable : [server.address]).join("\n"));
    announce();
    if (metrics) note(said.metricsAt(metrics.address + METRICS_PATH));
    if (shared.length === 0) warn(said.nothingOnline);
    else note(said.online(namesOf(shared)));
    await stopped;
    note(said.closing);
  } finally {
    announce();
    await Promise.all(open.map((one) => one.close())).catch((error) => {
      throw error instanceof Rechazo ? new CheckFailure(error, error.codigo) : error;
    });
  }
}

export function define(command: Command): void {
  const { help } = words();
  const origins = new Option("--origen <URL>", help.servir.origin).argParser(
    (origin, others: string[] = []) => [...others, origin],
  );
  command
    .argument("[juego...]", help.gamesOrAll)
    .option("--puerto <N>", help.servir.port, parsePort, 4748)
    .option("--direccion <A>", help.servir.address, notEmpty, LOOPBACK)
    .addOption(origins)
    .option("--grabaciones <carpeta>", help.servir.recordings, notEmpty, MATCHES_FOLDER)
    .option("--conservar <N>", help.servir.keep, integerBetween(1, 36_500))
    .option("--base <B>", help.servir.database, notEmpty)
    .option("--salas <N>", help.servir.rooms, integerBetween(1, 1e6), LIMITS.rooms)
    .option("--metricas <[A:]N>", help.servir.metrics, parsePlace)
    .action(serve);
}
