// Reads `juego.json`, checks it and fills in its defaults.

import path from "node:path";
import type { SchemaObject } from "ajv";
import { FIRST_EDITION, NEWEST_EDITION } from "../../runtime/host/contract/editions.ts";
import { limit } from "../../runtime/host/contract/limits.ts";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { InputError } from "../errors/errors.ts";
import { MIB } from "../files/files.ts";
import { packagePath } from "../files/paths.ts";
import { refuseAny } from "../files/problems.ts";
import { isRecord, type JsonDocument, readJson, readStored } from "../json/json.ts";
import { type Mistake, placed, silentChanges } from "../json/mistakes.ts";
import { checkSchema } from "../json/schema.ts";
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

function* controlMistakes({ controles = {} }: Written): Generator<Mistake> {
  const axes = Object.entries(controles).filter(([, control]) => control.eje);
  const actions = Object.keys(controles).length - axes.length;
  if (actions > MAX_ACTIONS)
    yield [
      ["controles"],
      explain("demasiadas-acciones", { cantidad: actions, limite: MAX_ACTIONS }),
    ];
  if (axes.length > MAX_AXES)
    yield [["controles"], explain("demasiados-ejes", { cantidad: axes.length, limite: MAX_AXES })];
  if ("" in controles) yield [["controles", ""], explain("control-sin-nombre")];
  for (const [control, { teclas, raton }] of axes.slice(0, MAX_AXES)) {
    if (raton) yield [["controles", control, "raton"], explain("eje-con-raton", { control })];
    if (teclas) yield [["controles", control, "teclas"], explain("eje-con-teclas", { control })];
  }
}

const LANGUAGE = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;
const COLOUR = /^#([\da-f]{3}){1,2}$/i;

function* pageMistakes(written: Written): Generator<Mistake> {
  const codes = languagesIn(written).map((steps) => [steps, String(steps.at(-1))] as const);
  for (const [steps, valor] of [[["idioma"], written.idioma] as const, ...codes]) {
    if (valor !== undefined && !LANGUAGE.test(valor))
      yield [steps, explain("idioma-ilegible", { valor })];
  }
  for (const [name, valor] of Object.entries(written.pagina?.colores ?? {})) {
    if (!COLOUR.test(valor))
      yield [["pagina", "colores", name], explain("color-de-pagina-ilegible", { valor })];
  }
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
function refuseNewerRules({ value, name }: JsonDocument): void {
  const reglas = isRecord(value) && value.reglas;
  if (typeof reglas !== "number" || !Number.isInteger(reglas) || reglas <= NEWEST_EDITION) return;
  throw new InputError(
    explain("reglas-posteriores", { archivo: name, reglas, ultimas: NEWEST_EDITION }),
    "REGLAS_NUEVAS",
  );
}

/**
 * `edition` is for one that names none. Throws `InputError` for a file that is not JSON, and
 * `ProblemsError` for one that is wrong.
 */
export function readManifest(folder: string, edition = NEWEST_EDITION): Manifiesto {
  const stored = readStored(path.join(folder, MANIFEST_FILE), 4 * MIB);
  refuseNewerRules(stored);
  const document = { ...stored, name: MANIFEST_FILE };
  refuseAny(checkSchema(SCHEMA, document), "MANIFIESTO_INVALIDO", folder);
  const written = document.value as Written;
  const mistakes = placed(document, [...controlMistakes(written), ...pageMistakes(written)]);
  refuseAny([...silentChanges(document), ...mistakes], "MANIFIESTO_INVALIDO", folder);
  // In a bundle, it is the first edition that goes without saying.
  const rules = edition === FIRST_EDITION ? {} : { reglas: edition };
  return withDefaults({ ...rules, ...written });
}
