// `niveles generar`.

import { randomInt } from "node:crypto";
import path from "node:path";
import pMap from "p-map";
import {
  type GenerateAnswer,
  type GenerateRequest,
  KNOBS,
  type Knobs,
  type Method,
  type Profile,
  type Recipe,
} from "../../runtime/host/contract/levels.ts";
import { levelPicture } from "../../runtime/host/level-picture/picture.ts";
import { explain, words } from "../../runtime/host/words/command.ts";
import type { EngineName } from "../engines/engine.ts";
import { withEngines } from "../engines/pool.ts";
import { InputError } from "../errors/errors.ts";
import { isFolder } from "../files/files.ts";
import { checkOutputs, writeOutput } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import { MAX_SEED } from "../terminal/options.ts";
import { print, printJson } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";
import { describeReport } from "./describe.ts";
import { LEVEL, LEVEL_PICTURE, writeLevelFile } from "./level-file.ts";

export interface GenerateOptions extends Knobs, Partial<Profile> {
  metodo: Method;
  tamano: { ancho: number; alto: number; fondo: number };
  semilla?: number;
  salida?: string;
  imagen?: string;
  cantidad?: number;
  tramo?: Knobs[];
  mecanica?: Recipe["mecanica"];
  periodo?: number;
  desvio?: number;
  genetico?: boolean;
  poblacion?: number;
  generaciones?: number;
  motor: EngineName;
  trabajadores: number;
  json?: boolean;
}

function requestFor(options: GenerateOptions, semilla: number): GenerateRequest {
  const { metodo, tamano, mecanica, periodo, desvio, velocidad, salto, alcance } = options;
  const { genetico, poblacion, generaciones } = options;
  const hasProfile = (velocidad ?? salto ?? alcance) !== undefined;
  const receta: Recipe = {
    metodo,
    semilla,
    ...tamano,
    mecanica,
    periodo,
    desvio,
    tramos: options.tramo,
    perfil: hasProfile ? { velocidad, salto, alcance } : undefined,
  };
  for (const knob of KNOBS) receta[knob] = options[knob];
  return {
    tipo: "niveles",
    accion: "generar",
    receta,
    ...(genetico && { genetico: { poblacion, generaciones } }),
  };
}

/** In a batch, `a/nivel.json` stands for `a/nivel-7.json`, and a folder for `nivel-7.json` in it. */
function batchFile(pattern: string, seed: number, extension: string): string {
  const { dir, name, ext } = path.parse(pattern);
  if (ext === "" || isFolder(pattern)) return path.join(pattern, `nivel-${seed}${extension}`);
  return path.join(dir, `${name}-${seed}${ext}`);
}

export async function generateLevels(options: GenerateOptions): Promise<void> {
  const { cantidad = 1 } = options;
  const isBatch = options.cantidad !== undefined;
  const first = options.semilla ?? randomInt(MAX_SEED + 2 - cantidad);
  if (first + cantidad - 1 > MAX_SEED)
    throw new InputError(explain("semillas-agotadas", { maximo: MAX_SEED }));
  const filesOf = (seed: number) => {
    const named = (file: string | undefined, extension: string) =>
      file && isBatch ? batchFile(file, seed, extension) : file;
    return { level: named(options.salida, ".json"), picture: named(options.imagen, ".svg") };
  };
  const seeds = Array.from({ length: cantidad }, (_, index) => first + index);
  for (const { level, picture } of seeds.map(filesOf)) {
    checkOutputs([], [level, LEVEL], [picture, LEVEL_PICTURE]);
  }

  // A genetic search counts its candidates, so that even one level shows progress.
  const stepsEach = options.genetico ? 100 : 1;
  const progress = startProgress("niveles", cantidad * stepsEach);
  const summaries = await withEngines(
    (engines) => {
      const generate = async (semilla: number) => {
        const reach = progress.job();
        const show = (done: number, total: number) => reach(Math.floor((stepsEach * done) / total));
        const request = requestFor(options, semilla);
        const answer = await engines.ask<GenerateAnswer>(options.motor, request, {
          onHeartbeat: show,
        });
        show(1, 1);
        const { nivel, ...report } = answer;
        const files = filesOf(semilla);
        if (files.level) writeLevelFile(files.level, nivel);
        if (files.picture) writeOutput(files.picture, LEVEL_PICTURE, levelPicture(nivel, report));
        const title = words().levels.generated(
          files.level ? `${displayPath(files.level)}: ` : "",
          report.veredicto,
          options.metodo,
          semilla,
        );
        const details = describeReport(nivel, report).map((line) => `  ${line}`);
        return { json: { ...report, semilla, archivo: files.level }, lines: [title, ...details] };
      };
      return pMap(seeds, generate, { concurrency: options.trabajadores });
    },
    { tools: true },
  ).finally(() => progress.stop());

  const niveles = summaries.map(({ json }) => json);
  if (!options.json) for (const { lines } of summaries) print(lines.join("\n"));
  else if (!isBatch) printJson(niveles[0]);
  else printJson({ veredicto: "resoluble", metricas: meanMetrics(niveles), niveles });
}

/** A figure's mean over the levels that have it; a flag holds if it does for all. */
function meanMetrics(reports: Pick<GenerateAnswer, "metricas">[]): GenerateAnswer["metricas"] {
  const mean = (name: string) => {
    const values = reports.map(({ metricas }) => metricas[name]);
    if (values.some((value) => typeof value === "boolean")) return values.every(Boolean);
    const numbers = values.filter((value) => typeof value === "number");
    const sum = numbers.reduce((total, value) => total + value, 0);
    return numbers.length === 0 ? null : Math.round((1e4 * sum) / numbers.length) / 1e4;
  };
  return Object.fromEntries(
    Object.keys(reports[0]?.metricas ?? {}).map((name) => [name, mean(name)]),
  );
}
