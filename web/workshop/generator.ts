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

export type Result = { recipe: Recipe } & ({ answer: GenerateAnswer } | { refusal: Reason });

/** One request at a time. While it is busy it keeps only the newest, so a drag never piles up work. */
function lane(onResult: (result: Result) => void, sinRobustez: boolean) {
  const tools = new ToolsLink("generador-ausente");
  let busy = false;
  let waiting: Recipe | undefined;
  return async (recipe: Recipe) => {
    waiting = recipe;
    while (waiting && !busy) {
      const receta: Recipe = waiting;
      [busy, waiting] = [true, undefined];
      const request: GenerateRequest = { tipo: "niveles", accion: "generar", receta, sinRobustez };
      const result = await tools.ask<GenerateAnswer>(request).then(
        (answer) => ({ recipe: receta, answer }),
        (error) => ({ recipe: receta, refusal: reasonOf(error) }),
      );
      busy = false;
      onResult(result);
    }
  };
}

/**
 * Returns the function that asks for a level. Robustness has its own worker, so the newest recipe
 * may get a second result, which has it.
 */
export function startGenerator(onResult: (result: Result) => void): (recipe: Recipe) => void {
  let newest: Recipe | undefined;
  let rest: number | undefined;
  const measure = lane((result) => {
    if (result.recipe === newest && "answer" in result) onResult(result);
  }, false);
  const draw = lane((result) => {
    onResult(result);
    if (result.recipe === newest && "answer" in result && usesLayers(newest.metodo))
      rest = window.setTimeout(measure, REST_MS, newest);
  }, true);
  return (recipe) => {
    clearTimeout(rest);
    newest = recipe;
    void draw(recipe);
  };
}
