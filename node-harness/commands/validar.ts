import path from "node:path";
import type { Command } from "commander";
import { words } from "../../runtime/host/words/command.ts";
import { EXIT } from "../errors/errors.ts";
import { placeOf } from "../files/problems.ts";
import { findGames } from "../manifest/find-game.ts";
import { readManifest } from "../manifest/read-manifest.ts";
import { jsonOption } from "../terminal/options.ts";
import { note, print, printJson, verdictMark } from "../terminal/output.ts";
import type { Finding } from "../validate/finding.ts";
import { validateGame } from "../validate/validate-game.ts";

interface Options {
  estricto?: boolean;
  json?: boolean;
}

/** Left out if the manifest is wrong. */
function rulesOf(folder: string, errors: Finding[]) {
  const isUnread = errors.some(({ regla }) => regla === "manifiesto");
  return isUnread ? {} : { reglas: readManifest(folder).reglas, mejoras: [] };
}

async function validate(folder: string, { estricto, json }: Options) {
  const found = await validateGame(folder);
  const findings = found.filter(({ gravedad }) => gravedad !== "nota");
  const notable = found.find(({ gravedad }) => gravedad === "nota");
  if (notable) note(`${placeOf(notable, folder)} ${notable.mensaje}`);
  const errores = findings.filter(({ gravedad }) => gravedad === "error");
  const avisos = findings.filter(({ gravedad }) => gravedad === "aviso");
  const juego = path.basename(folder);
  const ok = (estricto ? findings : errores).length === 0;
  if (!json) {
    const { error, warning } = words().common;
    for (const finding of findings) {
      const labelled = finding.gravedad === "error" ? error : warning;
      print(`${placeOf(finding, folder)} ${labelled(finding.mensaje)}`);
    }
    const totals = words().validate.totals(errores.length, avisos.length);
    print(`${verdictMark(ok)} ${juego}${findings.length > 0 ? totals : ""}`);
  }
  return { juego, ok, errores, avisos, ...rulesOf(folder, errores) };
}

export function define(command: Command): void {
  command
    .argument("<juego...>", words().help.validar.games)
    .option("--estricto", words().help.validar.strict)
    .addOption(jsonOption())
    .action(async (names: string[], options: Options) => {
      const juegos = [];
      for (const folder of findGames(names)) juegos.push(await validate(folder, options));
      const ok = juegos.every((game) => game.ok);
      if (options.json) printJson({ ok, juegos });
      if (!ok) process.exitCode = EXIT.failed;
    });
}
