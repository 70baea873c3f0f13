// Reads `juego.json`, checks it and fills in its defaults.

import path from "node:path";
import type { SchemaObject } from "ajv";
import { visit } from "jsonc-parser";
import { FIRST_EDITION, NEWEST_EDITION } from "../../runtime/host/contract/editions.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { Explicacion, Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { EXIT, InputError } from "../errors/errors.ts";
import { MIB, readText } from "../files/files.ts";
import {
  isRecord,
  type JsonPath,
  parseJson,
  positionAt,
  positionFinder,
  readJson,
  refuseNewerFormat,
} from "../files/json.ts";
import { displayPath, packagePath } from "../files/paths.ts";
import { type Problem, ProblemsError } from "../files/problems.ts";
import { checkSchema } from "../files/schema.ts";
import { MANIFEST_FILE } from "./find-game.ts";
import { languagesIn, type WrittenTexts, withPlainTexts } from "./texts.ts";

const SCHEMA = readJson(packagePath("schemas/juego.schema.json")) as SchemaObject;
const MAX_ACTIONS = limit("actions");
const MAX_AXES = limit("axes");

/** What the schema lets through. */
interface Written
  extends Partial<Omit<Manifiesto, "resolucion" | "dificultades" | keyof WrittenTexts>>,
    WrittenTexts {
  $schema?: string;
  resolucion?: Manifiesto["resolucion"] | [number, number];
  dificultades?: Partial<Manifiesto["dificultades"]>;
}

/** What `JSON.parse` would change without a word: a repeated key, a number that overflows. */
export function silentChanges(text: string, archivo = MANIFEST_FILE): Problem[] {
  const problems: Problem[] = [];
  const scopes: Set<string>[] = [];
  const report = (offset: number, why: Explicacion) => {
    if (problems.length >= 20) return;
    problems.push({ archivo, ...positionAt(text, offset), ...why });
  };
  visit(text, {
    onObjectBegin: () => void scopes.push(new Set()),
    onObjectEnd: () => void scopes.pop(),
    onObjectProperty(key, offset) {
      if (scopes.at(-1)?.has(key)) report(offset, explain("clave-repetida", { clave: key }));
      scopes.at(-1)?.add(key);
    },
    onLiteralValue(value, offset) {
      if (typeof value === "number" && !Number.isFinite(value))
        report(offset, explain("numero-enorme"));
    },
  });
  return problems;
}

function controlProblems({ controles = {} }: Written, text: string): Problem[] {
  const positionOf = positionFinder(text);
  const problems: Problem[] = [];
  const report = (steps: string[], why: Explicacion) =>
    problems.push({ archivo: MANIFEST_FILE, ...positionOf(["controles", ...steps]), ...why });
  const axes = Object.entries(controles).filter(([, control]) => control.eje);
  const actions = Object.keys(controles).length - axes.length;
  if (actions > MAX_ACTIONS)
    report([], explain("demasiadas-acciones", { cantidad: actions, limite: MAX_ACTIONS }));
  if (axes.length > MAX_AXES)
    report([], explain("demasiados-ejes", { cantidad: axes.length, limite: MAX_AXES }));
  if ("" in controles) report([""], explain("control-sin-nombre"));
  for (const [name, { teclas, raton }] of axes.slice(0, MAX_AXES)) {
    if (raton) report([name, "raton"], explain("eje-con-raton", { control: name }));
    if (teclas) report([name, "teclas"], explain("eje-con-teclas", { control: name }));
  }
  return problems;
}

const LANGUAGE = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;
const COLOUR = /^#([\da-f]{3}){1,2}$/i;

function pageProblems(written: Written, text: string): Problem[] {
  const positionOf = positionFinder(text);
  const problems: Problem[] = [];
  const report = (steps: JsonPath, why: Explicacion) =>
    problems.push({ archivo: MANIFEST_FILE, ...positionOf(steps), ...why });
  const checkLanguage = (steps: JsonPath, valor: string) =>
    LANGUAGE.test(valor) || report(steps, explain("idioma-ilegible", { valor }));
  if (written.idioma !== undefined) checkLanguage(["idioma"], written.idioma);
  for (const steps of languagesIn(written)) checkLanguage(steps, String(steps.at(-1)));
  for (const [name, valor] of Object.entries(written.pagina?.colores ?? {})) {
    if (!COLOUR.test(valor))
      report(["pagina", "colores", name], explain("color-de-pagina-ilegible", { valor }));
  }
  return problems.slice(0, 20);
}

function withDefaults({ $schema: _, resolucion = [960, 540], ...written }: Written): Manifiesto {
  const [ancho, alto] = Array.isArray(resolucion)
    ? resolucion
    : [resolucion.ancho, resolucion.alto];
  return {
    formato: 1,
    ajustes: {},
    controles: {},
    jugadores: 1,
    limiteSegundos: 600,
    reloj: "partida",
    pixelado: false,
    imagenes: {},
    ...withPlainTexts(written),
    resolucion: { ancho, alto },
    dificultades: { facil: {}, normal: {}, dificil: {}, ...written.dificultades },
  } as Manifiesto;
}

/** Before the schema, since later rules may bring keys that it lacks. */
function refuseNewerRules(value: unknown, name: string): void {
  const reglas = isRecord(value) && value.reglas;
  if (typeof reglas !== "number" || !Number.isInteger(reglas) || reglas <= NEWEST_EDITION) return;
  throw new InputError(
    explain("reglas-posteriores", { archivo: name, reglas, ultimas: NEWEST_EDITION }),
    "REGLAS_NUEVAS",
  );
}

export function readManifestText(folder: string): string {
  return readText(path.join(folder, MANIFEST_FILE), 4 * MIB);
}

/**
 * `edition` is for one that names none. Throws `InputError` for a file that is not JSON, and
 * `ProblemsError` for one that is wrong.
 */
export function readManifest(folder: string, edition = NEWEST_EDITION): Manifiesto {
  const text = readManifestText(folder);
  const name = displayPath(path.join(folder, MANIFEST_FILE));
  const value = parseJson(text, name);
  refuseNewerFormat(value, name);
  refuseNewerRules(value, name);
  const problems = checkSchema(SCHEMA, value, text, MANIFEST_FILE);
  if (problems.length === 0) {
    problems.push(
      ...silentChanges(text),
      ...controlProblems(value as Written, text),
      ...pageProblems(value as Written, text),
    );
  }
  if (problems.length > 0) {
    throw new ProblemsError(problems, EXIT.wrongCall, "MANIFIESTO_INVALIDO", folder);
  }
  // In a bundle, it is the first edition that goes without saying.
  const rules = edition === FIRST_EDITION ? {} : { reglas: edition };
  return withDefaults({ ...rules, ...(value as Written) });
}
