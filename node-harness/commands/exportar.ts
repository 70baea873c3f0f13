// `greengames exportar`: a static site with the portal and the games, or one game alone.

import { type Command, InvalidArgumentError } from "commander";
import { explain, words } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { MIB } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { findGames } from "../manifest/find-game.ts";
import type { ExportOptions } from "../site/build-site.ts";
import { EARLIER_FOLDER } from "../site/layout.ts";
import { type ExportReport, exportSite } from "../site/publish.ts";
import { isZip } from "../site/zip.ts";
import { jsonOption } from "../terminal/options.ts";
import { print, printJson, warn } from "../terminal/output.ts";

interface Options extends ExportOptions {
  salida: string;
  json?: boolean;
}

/** With either scheme, and with or without its last slash. */
function parseReferee(text: string): string {
  const address = text.trim().replace(/^ws/i, "http");
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new InvalidArgumentError(words().calls.refereeAddress);
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/?$/, "/");
}

/** A site's address ends in a slash, or its last folder would be taken for a file. */
function siteAddress(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError(words().calls.siteAddress);
  const address = new URL(text);
  address.pathname = address.pathname.replace(/\/(index\.html)?$|$/, "/");
  return address;
}

function printEarlier({ juegos, anteriores }: ExportReport): void {
  if (anteriores.length === 0) return;
  print(`  ${words().site.earlier(anteriores.length)}`);
  const gone = new Set(anteriores.map(({ nombre }) => nombre));
  for (const { nombre } of juegos) gone.delete(nombre);
  for (const name of gone) {
    print(words().site.withdrawn(name, EARLIER_FOLDER));
  }
}

export function define(command: Command): void {
  const { help } = words();
  command
    .argument("[juego...]", help.gamesOrAll)
    .requiredOption("--salida <carpeta>", help.exportar.output)
    .option("--solo", help.exportar.alone)
    .option("--direccion <url>", help.exportar.address, siteAddress)
    .option("--competicion", help.exportar.competition)
    .option("--arbitro <URL>", help.exportar.referee, parseReferee)
    .addOption(jsonOption())
    .action(async (games: string[], options: Options) => {
      if (options.salida.trim() === "") throw new InputError(explain("salida-vacia"));
      const report = await exportSite(findGames(games), options.salida, options);
      for (const warning of report.avisos) warn(warning);
      if (options.json) return printJson(report);
      for (const { nombre, paquete } of report.juegos) print(`  ${nombre}: ${paquete}`);
      printEarlier(report);
      for (const folder of report.versiones) print(words().site.keepVersions(displayPath(folder)));
      const size = words().site.size(report.archivos, (report.bytes / MIB).toFixed(1));
      print(words().site.exported(report.juegos.length, displayPath(report.salida), size));
      print(isZip(report.salida) ? words().site.uploadZip : words().site.uploadFolder);
    });
}
