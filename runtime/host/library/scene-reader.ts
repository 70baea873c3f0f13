import type { CoreSimulation } from "../../../build/wasm/player.mjs";
import type { Aspecto, Escena, PiezaDeEscena } from "../contract/scene.ts";
import { fitted, fittedJson } from "./refusal.ts";

const POSE_LENGTH = 6;

/** Reads scenes from the core, asking for a look only when no piece had it in the last one. */
export class SceneReader {
  #looks = new Map<number, Aspecto>();

  read(core: CoreSimulation): Escena {
    // A copy, because asking for a look can grow the memory under the view.
    const poses: Float64Array = fitted(core.poses()).slice();
    const looks = new Map<number, Aspecto>();
    const piezas: PiezaDeEscena[] = [];
    for (let at = 0; at < poses.length; at += POSE_LENGTH) {
      const value = (offset: number) => poses[at + offset] ?? 0;
      const id = value(0);
      const digest = value(5);
      const aspecto: Aspecto =
        looks.get(digest) ?? this.#looks.get(digest) ?? fittedJson(core.look(id));
      looks.set(digest, aspecto);
      piezas.push({
        id,
        x: value(1),
        y: value(2),
        angulo: value(3),
        corte: value(4) === 1,
        aspecto,
      });
    }
    this.#looks = looks;
    return { ...fittedJson<Escena>(core.scene()), piezas };
  }
}
