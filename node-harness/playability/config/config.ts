// Reads `jugabilidad.json` and fills in its defaults.

import type { SchemaObject } from "ajv";
import type { Dificultad, Json, Paquete } from "../../../runtime/host/contract/types.ts";
import { explain } from "../../../runtime/host/words/command.ts";
import { MIB } from "../../files/files.ts";
import { packagePath } from "../../files/paths.ts";
import { refuseAny } from "../../files/problems.ts";
import { readJson, readStored } from "../../json/json.ts";
import { type Mistake, placed } from "../../json/mistakes.ts";
import { checkSchema } from "../../json/schema.ts";
import type { BandRule } from "../metrics/band.ts";
import type { Gate } from "../metrics/gate.ts";
import type { Robustness } from "../metrics/margins.ts";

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

/** `refuse` throws if there are any mistakes, naming the line of each. */
export function readConfigFile<Written>(file: string, schema: SchemaObject) {
  const document = readStored(file, 4 * MIB);
  refuseAny(checkSchema(schema, document), "CONFIGURACION_INVALIDA");
  const refuse = (mistakes: Mistake[]) =>
    refuseAny(placed(document, mistakes), "CONFIGURACION_INVALIDA");
  return { written: document.value as Written, refuse };
}

export const settingsOfVariant = ({ params, cards }: Variant) => ({
  ...params,
  ...(cards && { cards }),
});

/** The settings that stay the same all through a sweep. */
export function heldIn({ fixedParam, fixedValue = null, regime }: Sweep): Settings {
  return { ...(fixedParam && { [fixedParam]: fixedValue }), ...regime };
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

export function readConfig(file: string, game: Paquete) {
  const { written, refuse } = readConfigFile<Written>(file, CONFIG_SCHEMA);
  const { seeds } = written;
  const config: Config = {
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
  return { config, refuse };
}
