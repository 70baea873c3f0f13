// `niveles verificar`.

import type { Report, ValidateRequest } from "../../runtime/host/contract/levels.ts";
import { levelPicture } from "../../runtime/host/level-picture/picture.ts";
import { words } from "../../runtime/host/words/command.ts";
import { Engine, type EngineName } from "../engines/engine.ts";
import { EXIT } from "../errors/errors.ts";
import { checkOutputs, writeOutput } from "../files/outputs.ts";
import { displayPath } from "../files/paths.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { describeReport } from "./describe.ts";
import {
  about,
  isMap,
  LEVEL,
  LEVEL_PICTURE,
  readLevelFile,
  withDefaults,
  writeLevelFile,
} from "./level-file.ts";

const NOTICE_SECONDS = 5;

export interface VerifyOptions {
  salida?: string;
  imagen?: string;
  presupuesto?: number;
  motor: EngineName;
  json?: boolean;
}

export async function verifyLevel(file: string, options: VerifyOptions): Promise<void> {
  const said = words().levels;
  const { salida, imagen, presupuesto } = options;
  const { document: nivel, notes } = await readLevelFile(file);
  // A level can take its new witness in place. A map would lose its decoration and its tilesets.
  checkOutputs(isMap(file) ? [file] : [], [salida, LEVEL], [imagen, LEVEL_PICTURE]);

  const request: ValidateRequest = { tipo: "niveles", accion: "verificar", nivel, presupuesto };
  const engine = new Engine(options.motor, { tools: true });
  // A search cannot know how much of it is left, so there is no bar to draw.
  let seconds = 0;
  const notices = setInterval(() => {
    seconds += NOTICE_SECONDS;
    note(said.verifying(seconds));
  }, 1000 * NOTICE_SECONDS);
  const report = await about(file, () => engine.ask<Report>(request)).finally(() => {
    clearInterval(notices);
    return engine.close();
  });

  const level = withDefaults(nivel);
  const solved = report.veredicto === "resoluble";
  if (imagen) writeOutput(imagen, LEVEL_PICTURE, levelPicture(level, report));
  if (salida && solved) {
    writeLevelFile(salida, { ...level, metricas: report.metricas, testigo: report.testigo });
  }
  if (options.json) {
    printJson(notes.length > 0 ? { ...report, avisos: notes } : report);
  } else {
    print(`${displayPath(file)}: ${report.veredicto}`);
    for (const line of describeReport(level, report)) print(`  ${line}`);
    for (const { mensaje } of notes) print(`  ${words().common.warning(mensaje)}`);
    if (!solved && !imagen) print(said.seePicture);
  }
  if (salida && !solved) note(said.unwritten(displayPath(salida)));
  if (!solved) process.exitCode = EXIT.failed;
}
