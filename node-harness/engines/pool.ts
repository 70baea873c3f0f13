// As many engines of each kind as there are requests at once. The caller limits how many that is.

import { explain } from "../../runtime/host/words/command.ts";
import { CheckFailure } from "../errors/errors.ts";
import { type AskOptions, Engine, type EngineName, type EngineOptions } from "./engine.ts";

export class EnginePool {
  private readonly options: EngineOptions;
  private readonly all: Engine[] = [];
  private readonly idle: Engine[] = [];
  private closed = false;

  constructor(options: EngineOptions = {}) {
    this.options = options;
  }

  ask<Answer>(name: EngineName, request: object, options?: AskOptions): Promise<Answer> {
    return this.lend(name, (engine) => engine.ask<Answer>(request, options));
  }

  /** For requests that must all go to one engine, with no other between them. */
  async lend<Result>(name: EngineName, work: (engine: Engine) => Promise<Result>): Promise<Result> {
    if (this.closed) throw new CheckFailure(explain("motores-cerrados"));
    const engine = this.take(name);
    try {
      return await work(engine);
    } finally {
      this.idle.push(engine);
    }
  }

  /** Requests that are under way reject. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.all.map((engine) => engine.close()));
  }

  private take(name: EngineName): Engine {
    const index = this.idle.findLastIndex((engine) => engine.name === name);
    if (index >= 0) return this.idle.splice(index, 1)[0] as Engine;
    const engine = new Engine(name, this.options);
    this.all.push(engine);
    return engine;
  }
}

/** Gives `work` a pool, and closes it however the work ends. */
export async function withEngines<Result>(
  work: (engines: EnginePool) => Promise<Result>,
  options?: EngineOptions,
): Promise<Result> {
  const engines = new EnginePool(options);
  try {
    return await work(engines);
  } finally {
    await engines.close();
  }
}
