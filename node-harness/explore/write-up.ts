// From what the core found to a seed's result, with its recordings, its lcov file and its page.

import { readdirSync } from "node:fs";
import path from "node:path";
import type { Exploracion, Hallazgo } from "../../runtime/host/contract/exploration.ts";
import type { Fallo } from "../../runtime/host/contract/types.ts";
import { situar, withPlace } from "../../runtime/host/library/locate.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import { HINTS_ENTRY } from "../bundle/bundle-game.ts";
import type { LoadedGame } from "../bundle/load-game.ts";
import { removeOutput, writeOutput } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import { placeOf } from "../files/problems.ts";
import { faultText, type Run, runTags } from "../match/describe.ts";
import {
  evidenceFile,
  RECORDING,
  RECORDING_ENDING,
  saveEvidence,
} from "../match/recording-files.ts";
import { coverageOf, LCOV, lcovText, totalsOf, unreachedLines } from "./coverage.ts";
import { PAGE, pageText } from "./page.ts";
import type { ExploreResult, Fault, Suspicion, Win } from "./results.ts";

export type Findings = Omit<ExploreResult, "indice" | "ok" | "ms">;

/** The files that every search of a seed writes. */
export function reportFiles(folder: string, game: LoadedGame, run: Run) {
  const file = (ending: string) => evidenceFile(folder, game, runTags(run), ending);
  return { lcov: file(".lcov"), pagina: file(".html") };
}

/** What follows the seed in the name of a recording. */
const FINDING = /^-(victoria|puntaje|(fallo|sospecha)-\d+)$/;

/** The recordings in `folder` that this search of a seed, or an earlier one, made. */
function recordingsOf(folder: string, game: LoadedGame, run: Run): string[] {
  const stem = path.basename(evidenceFile(folder, game, runTags(run), ""));
  return readdirSync(folder)
    .filter((name) => name.startsWith(stem) && name.endsWith(RECORDING_ENDING))
    .filter((name) => FINDING.test(name.slice(stem.length, -RECORDING_ENDING.length)))
    .map((name) => displayPath(path.join(folder, name)));
}

function faultOf({ partida, condicion }: Hallazgo, game: LoadedGame, run: Run) {
  if (condicion === undefined) {
    const fault = situar(partida.error as Fallo, game.paquete.juego);
    return { ...fault, texto: faultText(fault, run, game) };
  }
  const why = explain("condicion-rota", { condicion });
  const place = { archivo: HINTS_ENTRY };
  const texto = `${placeOf(place, game.folder)} ${why.mensaje} (CONDICION; ${words().match.frame(partida.cuadros)})`;
  return {
    codigo: "CONDICION" as const,
    ...why,
    cuadro: partida.cuadros,
    pila: "",
    ...place,
    texto,
  };
}

export function writeUp(found: Exploracion, game: LoadedGame, run: Run, folder: string): Findings {
  /** By the path of each recording. */
  const evidence = new Map<string, Pick<Hallazgo, "grabacion" | "ruta">>();
  function save(tags: (string | number)[], { grabacion, ruta = [] }: Partial<Hallazgo>): string {
    const text = grabacion as string;
    const file = saveEvidence(folder, game, [...runTags(run), ...tags], text);
    evidence.set(file, { grabacion: text, ruta });
    return file;
  }

  let victoria: Win | null = null;
  const fallos: Fault[] = [];
  const sospechas: Suspicion[] = [];
  const places = new Set<string>();
  for (const finding of found.hallazgos) {
    const { tipo, partida, tras, jugadas, ruta } = finding;
    if (tipo === "victoria") {
      const grabacion = save([tipo], finding);
      victoria = { grabacion, partida: withPlace(partida, game.paquete.juego), jugadas, tras };
    } else if (tipo === "fallo") {
      const fault = faultOf(finding, game, run);
      // Two places in a package may be one in the author's own code.
      const place = JSON.stringify([
        fault.codigo,
        fault.archivo,
        "linea" in fault ? [fault.linea, fault.columna] : fault.mensaje,
      ]);
      if (places.has(place)) continue;
      places.add(place);
      fallos.push({ ...fault, grabacion: save([tipo, fallos.length + 1], finding), tras });
    } else {
      const grabacion = save(["sospecha", sospechas.length + 1], finding);
      const lugar = ruta.at(-1) ?? null;
      sospechas.push({
        tipo,
        mensaje: words().explore.suspicions[tipo],
        cuadro: partida.cuadros,
        lugar,
        grabacion,
        tras,
      });
    }
  }

  const coverage = coverageOf(game, found.lugares);
  const { lcov, pagina } = reportFiles(folder, game, run);
  const result: Findings = {
    juego: game.name,
    ...run,
    victoria,
    fallos,
    sospechas,
    cuadros: found.cuadros,
    mejorPuntaje: {
      puntaje: found.mejor.partida.puntaje,
      grabacion: save(["puntaje"], found.mejor),
    },
    turnos: found.turnos,
    cobertura: totalsOf(coverage),
    sinAlcanzar: { lineas: unreachedLines(coverage), piezas: found.sinTocar },
    lcov: displayPath(lcov),
    pagina: displayPath(pagina),
    ...(!found.terminada && { interrumpida: true }),
  };
  writeOutput(lcov, LCOV, lcovText(coverage, game));
  writeOutput(pagina, PAGE, pageText({ game, result, map: found.mapa, evidence }));
  for (const file of recordingsOf(folder, game, run))
    if (!evidence.has(file)) removeOutput(file, RECORDING);
  return result;
}
