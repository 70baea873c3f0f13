// Cuts the analysis into small requests and spreads them over the workers. Each result has its own
// place, and no request sees another's state, so the number of workers changes nothing.

import pMap from "p-map";
import { SKILLS, type Tree } from "../../runtime/host/contract/playability.ts";
import { words } from "../../runtime/host/words/command.ts";
import { note } from "../terminal/output.ts";
import { startProgress } from "../terminal/progress.ts";
import { BUILT_IN_RULES, type Config, type Policy, type Settings, type Variant } from "./config.ts";
import type { Wins } from "./dominance.ts";
import { ask, type Probe } from "./probe.ts";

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

type Task = () => Promise<void>;

/** Enough to outweigh a request's own cost, and few enough to keep every worker busy to the end. */
const SEEDS_PER_TASK = { cheap: 16, dear: 4 };
const MAX_LOG_LINES = 200;

function splitSkills(settings: Settings) {
  const entries = Object.entries(settings);
  return {
    ajustes: Object.fromEntries(entries.filter(([name]) => !SKILLS.has(name))),
    skills: Object.fromEntries(
      [...SKILLS].map(([name, { key }]) => [key, Number(settings[name] ?? 0)]),
    ),
  };
}

class Plan {
  readonly tasks: Task[] = [];
  private readonly probe: Probe;
  private readonly config: Config;
  private logLines = 0;

  constructor(probe: Probe, config: Config) {
    this.probe = probe;
    this.config = config;
  }

  /** The result fills in as the tasks run. */
  add(variant: Variant, hasTurns: boolean): Observed {
    const { policies, band } = this.config;
    const settings = { ...variant.params, ...(variant.cards && { cards: variant.cards }) };
    const context = words().playability.inVariant(variant.id);
    const unfinished = { matrix: 0, sweep: 0 };
    const finished = { matrix: 0, sweep: 0 };
    const countIn = (part: Part) => (cut: number, ended: number) => {
      unfinished[part] += cut;
      finished[part] += ended;
    };
    const trees = hasTurns ? this.trees(settings, context) : new Map();
    const matrix = policies.map((policy) =>
      this.wins(policy, { ...settings, ...policy.params }, context, countIn("matrix")),
    );

    const sweeper = policies.find(({ id }) => id === band.policy) as Policy;
    const fixed = band.fixedParam ? { [band.fixedParam]: band.fixedValue ?? null } : {};
    const held = { ...settings, ...sweeper.params, ...fixed, ...band.regime };
    const sweep = Array.from({ length: band.to - band.from + 1 }, (_, step) => {
      const value = band.from + step;
      const where = `${context}, ${band.swept} ${value}`;
      return this.wins(sweeper, { ...held, [band.swept]: value }, where, countIn("sweep"));
    });
    return { variant, trees, matrix, sweep, unfinished, finished };
  }

  private inChunks(
    seeds: number[],
    size: number,
    work: (semillas: number[], first: number) => Promise<void>,
  ) {
    for (let first = 0; first < seeds.length; first += size) {
      this.tasks.push(() => work(seeds.slice(first, first + size), first));
    }
  }

  private trees(settings: Settings, context: string): Map<number, Tree> {
    const { seeds, entropy, emergence, difficulty } = this.config;
    const trees = new Map<number, Tree>();
    this.inChunks([...new Set([...seeds, entropy.seed])], SEEDS_PER_TASK.dear, async (semillas) => {
      const request = {
        dificultad: difficulty,
        ajustes: splitSkills(settings).ajustes,
        semillas,
        entropia: { profundidad: entropy.enumDepth, aristas: entropy.maxNodes },
        programas: { profundidad: emergence.maxSteps, aristas: emergence.maxNodes },
      };
      const { arboles } = await ask(this.probe, "arbol", request, context);
      for (const [index, tree] of arboles.entries()) trees.set(semillas[index] as number, tree);
    });
    return trees;
  }

  private wins(
    policy: Policy,
    settings: Settings,
    context: string,
    count: (cut: number, ended: number) => void,
  ): Wins {
    const { seeds, difficulty, maxSteps } = this.config;
    const { ajustes, skills } = splitSkills(settings);
    const where = words().playability.withPolicy(context, policy.id);
    const wins = seeds.map(() => false);
    const isDear = policy.rule === "bot" || policy.rule === "busqueda";
    this.inChunks(seeds, SEEDS_PER_TASK[isDear ? "dear" : "cheap"], async (semillas, first) => {
      const request = {
        dificultad: difficulty,
        ajustes,
        semillas,
        regla: policy.rule,
        codigo: BUILT_IN_RULES.includes(policy.rule) ? undefined : this.probe.policies?.codigo,
        pasos: maxSteps,
        iteraciones: policy.iterations,
        ...skills,
      };
      const played = await ask(this.probe, "partidas", request, where);
      wins.splice(first, semillas.length, ...played.victorias);
      count(played.sinTerminar, semillas.length - played.sinTerminar - played.sinTiempo);
      for (const line of played.registro) this.log(`[${where}] ${line}`);
    });
    return wins;
  }

  private log(line: string): void {
    this.logLines += 1;
    if (this.logLines <= MAX_LOG_LINES) note(line);
    if (this.logLines === MAX_LOG_LINES) note(words().playability.logCut);
  }
}

export async function measure(
  probe: Probe,
  config: Config,
  hasTurns: boolean,
  workers: number,
): Promise<Observed[]> {
  const plan = new Plan(probe, config);
  const observed = config.variants.map((variant) => plan.add(variant, hasTurns));
  const progress = startProgress(probe.game.name, plan.tasks.length);
  try {
    await pMap(plan.tasks, (task) => task().then(() => progress.advance()), {
      concurrency: workers,
    });
  } finally {
    progress.stop();
  }
  return observed;
}
