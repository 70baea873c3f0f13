// The stream of src/base/random.hpp and the members of src/script/services/random_bindings.cpp, for code
// that runs outside a match. A test holds them equal to the room's, draw for draw.

import { words } from "../../runtime/host/words/command.ts";

export interface Azar {
  /** In [0, 1). */
  numero(): number;
  /** An integer from `min` to `max`, both included. */
  entero(min: number, max: number): number;
  /** Any number from `min` to `max`. */
  entre(min: number, max: number): number;
  elegir<T>(lista: readonly T[]): T;
  mezclar<T>(lista: readonly T[]): T[];
  suerte(p: number): boolean;
}

const u64 = (value: bigint) => BigInt.asUintN(64, value);
const rotated = (value: bigint, bits: bigint) => u64(value << bits) | (value >> (64n - bits));

function splitMix(seed: bigint, step: bigint): bigint {
  let z = u64(seed + step * 0x9e3779b97f4a7c15n);
  z = u64((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = u64((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

function* xoshiro(seed: bigint): Generator<bigint, never> {
  let [a, b, c, d] = [
    splitMix(seed, 1n),
    splitMix(seed, 2n),
    splitMix(seed, 3n),
    splitMix(seed, 4n),
  ];
  for (;;) {
    yield u64(rotated(u64(b * 5n), 7n) * 9n);
    c ^= a;
    d ^= b;
    [a, b, c, d] = [a ^ d, b ^ c, c ^ u64(b << 17n), rotated(d, 45n)];
  }
}

function demand(holds: boolean, message: () => string): void {
  if (!holds) throw new RangeError(message());
}

/** What `azar` is at the start of a match with this seed. */
export function crearAzar(semilla: number): Azar {
  demand(typeof semilla === "number" && semilla === semilla >>> 0, () =>
    words().trial.random.seed(2 ** 32 - 1, semilla),
  );
  const stream = xoshiro(BigInt(semilla));
  const unit = () => Number(stream.next().value >> 11n) * 2 ** -53;
  function below(count: bigint): bigint {
    const surplus = u64(-count) % count;
    for (;;) {
      const draw = stream.next().value;
      if (draw >= surplus) return draw % count;
    }
  }
  const index = (count: number) => Number(below(BigInt(count)));

  return {
    numero: unit,
    entero(min, max) {
      demand(Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max, () =>
        words().trial.random.range(min, max),
      );
      return Number(BigInt(min) + below(BigInt(max) - BigInt(min) + 1n));
    },
    entre(min, max) {
      const isBound = (bound: number) =>
        typeof bound === "number" && Math.abs(bound) <= Number.MAX_SAFE_INTEGER;
      demand(isBound(min) && isBound(max) && min <= max, () =>
        words().trial.random.between(min, max),
      );
      return min + (max - min) * unit();
    },
    elegir<T>(lista: readonly T[]) {
      demand(Array.isArray(lista) && lista.length > 0, () => words().trial.random.choose);
      return lista[index(lista.length)] as T;
    },
    mezclar<T>(lista: readonly T[]) {
      demand(Array.isArray(lista), () => words().trial.random.shuffle);
      const items = [...lista];
      for (let last = items.length - 1; last > 0; last--) {
        const other = index(last + 1);
        [items[last], items[other]] = [items[other] as T, items[last] as T];
      }
      return items;
    },
    suerte(p) {
      demand(typeof p === "number" && p >= 0 && p <= 1, () => words().trial.random.chance(p));
      return unit() < p;
    },
  };
}
