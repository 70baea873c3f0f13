export const Ease = {
  linear: (t: number) => t,
  outCubic: (t: number) => 1 - (1 - t) ** 3,
  inCubic: (t: number) => t ** 3,
  outBack: (t: number) => 1 + 2.70158 * (t - 1) ** 3 + 1.70158 * (t - 1) ** 2,
};
type Prop = "x" | "y" | "escala" | "opacidad" | "angulo";
type Props = Partial<Record<Prop, number>>;
interface Tween {
  piece: Pieza;
  from: Props;
  to: Props;
  time: number;
  seconds: number;
  ease: (t: number) => number;
  done: (finished: boolean) => void;
}
const running = new Set<Tween>();

/** Resolves true when it finishes, and false if replaced or if the piece went away. */
export function tween(
  piece: Pieza,
  to: Props,
  seconds: number,
  ease = Ease.outCubic,
): Promise<boolean> {
  const keys = Object.keys(to) as Prop[];
  for (const other of running) {
    if (other.piece === piece && keys.some((k) => k in other.to)) {
      running.delete(other);
      other.done(false);
    }
  }
  const from = Object.fromEntries(keys.map((k) => [k, piece[k]]));
  piece.suave = true;
  return new Promise((done) => running.add({ piece, from, to, time: 0, seconds, ease, done }));
}

juego.alCuadro((dt) => {
  for (const t of running) {
    if (!t.piece.existe) {
      running.delete(t);
      t.done(false);
      continue;
    }
    t.time += dt;
    const k = t.ease(Math.min(1, t.time / t.seconds));
    for (const key of Object.keys(t.to) as Prop[])
      t.piece[key] = t.from[key]! + (t.to[key]! - t.from[key]!) * k;
    if (t.time >= t.seconds) {
      running.delete(t);
      t.done(true);
    }
  }
});
