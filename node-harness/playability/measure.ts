// Plays all that the report of a game with one seat is worked out from.

import { SKILLS, type Tree } from "../../runtime/host/contract/playability.ts";
import { words } from "../../runtime/host/words/command.ts";
import {
  BUILT_IN_RULES,
  type Config,
  heldIn,
  type Policy,
  type Settings,
  settingsOfVariant,
  type Variant,
} from "./config/config.ts";
import type { Wins } from "./metrics/dominance.ts";
import { ask, type Probe } from "./probe.ts";
import { Tasks } from "./tasks.ts";

type Part = "matrix" | "sweep";

/** All that was played of one variant. */
export interface Observed {
  variant: Variant;
  /** By seed. Empty for a game with no turns. */
  trees: Map<number, Tree>;
  /** A row per policy, and a row per swept value. */
  matrix: Wins[];
  sweep: Wins[];
  /** How many matches ran out of steps, and how many came to an end of the game's own. */
  unfinished: Record<Part, number>;
  finished: Record<Part, number>;
}

/** Enough to outweigh a request's own cost, and few enough to keep every worker busy to the end. */
const SEEDS_PER_TASK = { cheap: 16, dear: 4 };

function splitSkills(settings: Settings) {
  const entries = Object.entries(settings);
  return {
    ajustes: Object.fromEntries(entries.filter(([name]) => !SKILLS.has(name))),
    skills: Object.fromEntries(
      [...SKILLS].map(([name, { key }]) => [key, Number(settings[name] ?? 0)]),
    ),
  };
}

export async function measure(
  probe: Probe,
  config: Config,
  hasTurns: boolean,
  workers: number,
): Promise<Observed[]> {
  const { seeds, difficulty, maxSteps, policies, band, entropy, emergence } = config;
  const tasks = new Tasks();

  // Each of these gives a result that fills in as the tasks run.

  function treesOf(settings: Settings, context: string): Map<number, Tree> {
    const trees = new Map<number, Tree>();
    const request = {
      dificultad: difficulty,
      ajustes: splitSkills(settings).ajustes,
      entropia: { profundidad: entropy.enumDepth, aristas: entropy.maxNodes },
      programas: { profundidad: emergence.maxSteps, aristas: emergence.maxNodes },
    };
    tasks.add([...new Set([...seeds, entropy.seed])], SEEDS_PER_TASK.dear, async (semillas) => {
      const { arboles } = await ask(probe, "arbol", { ...request, semillas }, context);
      for (const [index, tree] of arboles.entries()) trees.set(semillas[index] as number, tree);
    });
    return trees;
  }

  function observe(variant: Variant): Observed {
    const settings = settingsOfVariant(variant);
    const context = words().playability.inVariant(variant.id);
    const unfinished = { matrix: 0, sweep: 0 };
    const finished = { matrix: 0, sweep: 0 };

    function winsOf(part: Part, policy: Policy, changes: Settings, place: string): Wins {
      const { ajustes, skills } = splitSkills({ ...settings, ...policy.params, ...changes });
      const where = words().playability.withPolicy(place, policy.id);
      const request = {
        dificultad: difficulty,
        ajustes,
        regla: policy.rule,
        codigo: BUILT_IN_RULES.includes(policy.rule) ? undefined : probe.policies?.codigo,
        pasos: maxSteps,
        iteraciones: policy.iterations,
        ...skills,
      };
      const wins = seeds.map(() => false);
      const isDear = policy.rule === "bot" || policy.rule === "busqueda";
      tasks.add(seeds, SEEDS_PER_TASK[isDear ? "dear" : "cheap"], async (semillas, first) => {
        const played = await ask(probe, "partidas", { ...request, semillas }, where);
        wins.splice(first, semillas.length, ...played.victorias);
        unfinished[part] += played.sinTerminar;
        finished[part] += semillas.length - played.sinTerminar - played.sinTiempo;
        tasks.log(where, played.registro);
      });
      return wins;
    }

    const trees = hasTurns ? treesOf(settings, context) : new Map();
    const matrix = policies.map((policy) => winsOf("matrix", policy, {}, context));
    const sweeper = policies.find(({ id }) => id === band.policy) as Policy;
    const sweep = Array.from({ length: band.to - band.from + 1 }, (_, step) => {
      const value = band.from + step;
      const changes = { ...heldIn(band), [band.swept]: value };
      return winsOf("sweep", sweeper, changes, `${context}, ${band.swept} ${value}`);
    });
    return { variant, trees, matrix, sweep, unfinished, finished };
  }

  const observed = config.variants.map(observe);
  await tasks.run(probe.game.name, workers);
  return observed;
}
