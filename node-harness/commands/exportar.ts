// `greengames exportar`: a static site with the portal and the games, or one game alone.

import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../errors/errors.ts";
import { MIB } from "../files/files.ts";
import { displayPath } from "../files/paths.ts";
import { findGames } from "../manifest/find-game.ts";
import type { ExportOptions } from "../site/build-site.ts";
import { EARLIER_FOLDER } from "../site/layout.ts";
import { type ExportReport, exportSite } from "../site/publish.ts";
import { isZip } from "../site/zip.ts";
import { jsonOption } from "../terminal/options.ts";
import { count, print, printJson, warn } from "../terminal/output.ts";
import { explain } from "./words.ts";

interface Options extends ExportOptions {
  salida: string;
  json?: boolean;
}

/** With either scheme, and with or without its last slash. */
function parseReferee(text: string): string {
  const address = text.trim().replace(/^ws/i, "http");
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new InvalidArgumentError(
      "Debe ser una direccion entera, como https://arbitro.example.org",
    );
  }
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/?$/, "/");
}

/** A site's address ends in a slash, or its last folder would be taken for a file. */
function siteAddress(text: string): URL {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError(
      "Debe ser una direccion entera, como https://example.org/mi-juego/",
    );
  const address = new URL(text);
  address.pathname = address.pathname.replace(/\/(index\.html)?$|$/, "/");
  return address;
}

function printEarlier({ juegos, anteriores }: ExportReport): void {
  if (anteriores.length === 0) return;
  const kept = count(anteriores.length, "version anterior", "versiones anteriores");
  print(`  y ${kept}, para las grabaciones que ya existen`);
  const gone = new Set(anteriores.map(({ nombre }) => nombre));
  for (const { nombre } of juegos) gone.delete(nombre);
  for (const name of gone) {
    print(
      `  ${name} ya no esta en el portal. Para quitarlo del todo, borra ${EARLIER_FOLDER}/${name} y exporta otra vez`,
    );
  }
}

export function define(command: Command): void {
  command
    .argument("[juego...]", "carpetas o nombres del catalogo; sin ninguno, todo el catalogo")
    .requiredOption(
      "--salida <carpeta>",
      "una carpeta nueva, la de una exportacion anterior, o un .zip",
    )
    .option("--solo", "un juego que llena la pagina, sin el portal")
    .option(
      "--direccion <url>",
      "donde se publicara, para la vista previa de un enlace",
      siteAddress,
    )
    .option("--competicion", "sin bot, sin rebobinar y sin elegir la semilla")
    .option("--arbitro <URL>", "la direccion de un servir donde jugar en linea", parseReferee)
    .addOption(jsonOption())
    .action(async (games: string[], options: Options) => {
      if (options.salida.trim() === "") throw new InputError(explain("salida-vacia"));
      const report = await exportSite(findGames(games), options.salida, options);
      for (const warning of report.avisos) warn(warning);
      if (options.json) return printJson(report);
      for (const { nombre, paquete } of report.juegos) print(`  ${nombre}: ${paquete}`);
      printEarlier(report);
      for (const folder of report.versiones)
        print(
          `  ${displayPath(folder)} guarda lo publicado, para sus grabaciones: anadela al repositorio`,
        );
      const size = `${count(report.archivos, "archivo")}, ${(report.bytes / MIB).toFixed(1)} MiB`;
      print(`${count(report.juegos.length, "juego")} en ${displayPath(report.salida)} (${size})`);
      print(
        isZip(report.salida)
          ? "Sube ese archivo a itch.io, como un juego HTML."
          : "Sube esa carpeta a cualquier servidor de archivos.",
      );
    });
}
