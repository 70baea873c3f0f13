import { choose, type Move, type View } from "../scripts/rules";

const withNoise =
  (noise: number): Politica<View, Move> =>
  (view, moves) =>
    choose(
      view,
      moves.map((m) => m.accion),
      noise,
    );
export const careful = withNoise(0.05);
export const casual = withNoise(0.3);
