// Reads `jugabilidad.json` and fills in its defaults.

import type { SchemaObject } from "ajv";
import type { Dificultad, Explicacion, Json, Paquete } from "../../runtime/host/contract/types.ts";
import { explain } from "../../runtime/host/words/command.ts";
import { EXIT } from "../errors/errors.ts";
import { MIB, readText } from "../files/files.ts";
import {
  type JsonPath,
  parseJson,
  positionFinder,
  readJson,
  refuseNewerFormat,
} from "../files/json.ts";
import { displayPath, packagePath } from "../files/paths.ts";
import { ProblemsError } from "../files/problems.ts";
import { checkSchema } from "../files/schema.ts";
import type { BandRule } from "./band.ts";
import type { Gate } from "./gate.ts";
import type { Robustness } from "./margins.ts";

export const CONFIG_FILE = "jugabilidad.json";
export const POLICIES_ENTRY = "pruebas/politicas.ts";
export const BUILT_IN_RULES = ["aleatoria", "busqueda", "bot"];
export const CONFIG_SCHEMA = readJson(
  packagePath("schemas/jugabilidad.schema.json"),
) as SchemaObject;

export type Seeds = [number, ...number[]];
export type Settings = Record<string, Json>;

export interface Variant {
  id: string;
  note: string;
  params: Settings;
  cards?: Json[];
}

export interface Policy {
  id: string;
  rule: string;
  params: Settings;
  iterations: number;
}

export interface Sweep extends BandRule {
  swept: string;
  to: number;
  fixedParam?: string;
  fixedValue?: Json;
  regime: Settings;
  policy: string;
}

export interface Config {
  difficulty: Dificultad;
  /** Only those that are used. */
  seeds: Seeds;
  maxSteps: number;
  rules?: number;
  gate: Gate;
  variants: Variant[];
  policies: Policy[];
  entropy: { seed: number; enumDepth: number; maxNodes: number };
  emergence: { maxSteps: number; maxNodes: number };
  band: Sweep;
  robustness: Robustness;
}

type With<Shape, Key extends keyof Shape> = Partial<Shape> & Pick<Shape, Key>;

/** Who plays what, with one seat or with several. */
export type Contest = Pick<Config, "difficulty" | "maxSteps" | "variants" | "policies">;

export interface WrittenContest extends Partial<Pick<Contest, "difficulty" | "maxSteps">> {
  variants?: With<Variant, "id">[];
  policies: With<Policy, "id">[];
}

/** What the schema lets through. */
interface Written extends WrittenContest, Pick<Config, "seeds" | "rules" | "gate"> {
  cellsPerConfig?: number;
  entropy?: Partial<Config["entropy"]>;
  emergence?: Partial<Config["emergence"]>;
  band: With<Sweep, "swept" | "from" | "to" | "policy">;
  robustness?: Partial<Robustness>;
}

export type Mistake = [where: JsonPath, why: Explicacion];

export interface Checked<Value> {
  value: Value;
  /** Throws if there are any, naming the line of each. */
  refuse(mistakes: Mistake[]): void;
}

/** A JSON file that fits a schema. `codigo` is that of the error if it does not. */
export function readChecked<Value>(
  file: string,
  schema: SchemaObject | ((value: unknown) => SchemaObject),
  codigo: string,
  maxBytes?: number,
): Checked<Value> {
  const archivo = displayPath(file);
  const text = readText(file, maxBytes);
  const value = parseJson(text, archivo);
  refuseNewerFormat(value, archivo);
  const problems = checkSchema(
    typeof schema === "function" ? schema(value) : schema,
    value,
    text,
    archivo,
  );
  if (problems.length > 0) throw new ProblemsError(problems, EXIT.wrongCall, codigo);
  const positionOf = positionFinder(text);
  const refuse = (mistakes: Mistake[]) => {
    const placed = mistakes
      .slice(0, 50)
      .map(([where, why]) => ({ archivo, ...positionOf(where), ...why }));
    if (placed.length > 0) throw new ProblemsError(placed, EXIT.wrongCall, codigo);
  };
  return { value: value as Value, refuse };
}

export function repeatedIds(list: readonly { id: string }[], key: string): Mistake[] {
  const seen = new Set<string>();
  return list.flatMap(({ id }, index): Mistake[] => {
    const repeated = seen.has(id);
    seen.add(id);
    return repeated ? [[[key, index, "id"], explain("id-repetido", { id, lista: key })]] : [];
  });
}

export const withRobustnessDefaults = (written?: Partial<Robustness>): Robustness => ({
  sweep: {},
  marginWarnPermille: 200,
  ...written,
});

export function contestantsOf(written: WrittenContest, game: Paquete): Contest {
  const { difficulty = "normal", maxSteps = 200, variants = [{ id: game.nombre }] } = written;
  return {
    difficulty,
    maxSteps,
    variants: variants.map((variant) => ({ note: "", params: {}, ...variant })),
    policies: written.policies.map((policy) => ({
      rule: policy.id,
      params: {},
      iterations: 64,
      ...policy,
    })),
  };
}

export function readConfig(file: string, game: Paquete): Checked<Config> {
  const { value: written, refuse } = readChecked<Written>(
    file,
    CONFIG_SCHEMA,
    "CONFIGURACION_INVALIDA",
    4 * MIB,
  );
  const { seeds } = written;
  const value: Config = {
    ...contestantsOf(written, game),
    seeds: seeds.slice(0, written.cellsPerConfig) as Seeds,
    rules: written.rules,
    gate: written.gate,
    entropy: { seed: seeds[0], enumDepth: 3, maxNodes: 20_000, ...written.entropy },
    emergence: { maxSteps: 4, maxNodes: 20_000, ...written.emergence },
    band: {
      rising: false,
      regime: {},
      crossHiPermille: 800,
      crossLoPermille: 200,
      ...written.band,
    },
    robustness: withRobustnessDefaults(written.robustness),
  };
  return { value, refuse };
}
