import {
  type GenerateAnswer,
  type GenerateRequest,
  type Recipe,
  usesLayers,
} from "../../runtime/host/contract/levels.ts";
import { type Reason, reasonOf } from "../site/problem.ts";
import { ToolsLink } from "../tools/tools-link.ts";

/** How long the knobs must rest before robustness, which takes 200 searches, is measured. */
const REST_MS = 400;

type Reply = { respuesta: GenerateAnswer } | { rechazo: Reason };

export interface GeneratorEvents {
  /** `current`: no knob has moved since it was asked for. */
  level(recipe: Recipe, answer: GenerateAnswer, current: boolean): void;
  robustness(answer: GenerateAnswer): void;
  refusal(reason: Reason): void;
}

/** One request at a time. While it is busy it keeps only the newest, so a drag never piles up work. */
function lane(onReply: (recipe: Recipe, reply: Reply) => void, sinRobustez: boolean) {
  const tools = new ToolsLink("generador-ausente");
  let busy = false;
  let waiting: Recipe | undefined;
  return async (recipe: Recipe) => {
    waiting = recipe;
    while (waiting && !busy) {
      const receta: Recipe = waiting;
      [busy, waiting] = [true, undefined];
      const request: GenerateRequest = { tipo: "niveles", accion: "generar", receta, sinRobustez };
      const reply = await tools.ask<GenerateAnswer>(request).then(
        (respuesta) => ({ respuesta }),
        (error) => ({ rechazo: reasonOf(error) }),
      );
      busy = false;
      onReply(receta, reply);
    }
  };
}

/** Returns the function that asks for a level. Robustness has its own worker, and follows later. */
export function startGenerator(events: GeneratorEvents): (recipe: Recipe) => void {
  let newest: Recipe | undefined;
  let rest: number | undefined;
  const measure = lane((recipe, reply) => {
    if (recipe === newest && "respuesta" in reply) events.robustness(reply.respuesta);
  }, false);
  const draw = lane((recipe, reply) => {
    if ("rechazo" in reply) {
      if (recipe === newest) events.refusal(reply.rechazo);
      return;
    }
    events.level(recipe, reply.respuesta, recipe === newest);
    if (recipe === newest && usesLayers(recipe.metodo))
      rest = window.setTimeout(measure, REST_MS, recipe);
  }, true);
  return (recipe) => {
    clearTimeout(rest);
    newest = recipe;
    void draw(recipe);
  };
}
