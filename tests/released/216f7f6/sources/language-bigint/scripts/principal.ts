// Every BigInt operation on seeded operands, most of them next to a limb's boundary.

import { attempt, below, bits, digest, pick, publish } from "./support.ts";

const SAMPLES = 400;
const WIDTHS = [0, 1, 2, 30, 31, 32, 33, 52, 53, 54, 62, 63, 64, 65, 95, 96, 127, 128, 129, 200];

function operand(): bigint {
  let value = 0n;
  if (below(3)) {
    value = (1n << BigInt(pick(WIDTHS))) + BigInt(below(5) - 2);
  } else {
    for (let limbs = 1 + below(6); limbs > 0; limbs--) {
      value = (value << 32n) | BigInt(pick([bits(), bits(), 0, 0xffffffff, 0x80000000]));
    }
  }
  return below(2) ? value : -value;
}

const near = (a: bigint): number => Number(a) * pick([1, 1, -1, 0.5, 2, 1e10, 1e-10, 1 + 2 ** -52]);
const orderOf = (a: bigint, b: bigint | number): boolean[] => [a < b, a <= b, a > b, b >= a];

const operations: Record<string, (a: bigint, b: bigint) => unknown> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "**": (a) => a ** BigInt(below(7) - 1),
  "<<": (a) => a << BigInt(pick(WIDTHS) * pick([1, -1])),
  ">>": (a) => a >> BigInt(pick(WIDTHS) * pick([1, -1])),
  unary: (a) => [-a, ~a, !a],
  steps(a) {
    let [down, up] = [a, a];
    return [down--, --down, up++, ++up];
  },
  order: (a, b) => [orderOf(a, b), a === b],
  orderWithNumbers: (a) => [orderOf(a, near(a)), orderOf(a, pick([NaN, Infinity, -Infinity, -0]))],
  toString: (a) => [2, 4, 8, 16, 32, 2 + below(35)].map((radix) => a.toString(radix)),
  fromString(a) {
    const size = a < 0n ? -a : a;
    return [` ${a} `, `0x${size.toString(16)}`, `0o${size.toString(8)}`].map(BigInt);
  },
  toNumber: (a) => Number(a),
  fromNumber: (a) => BigInt(near(a)),
  asIntN: (a) => BigInt.asIntN(pick(WIDTHS), a),
  asUintN: (a) => BigInt.asUintN(pick(WIDTHS), a),
  typedArrays: (a, b) => [new BigInt64Array([a, b]).sort(), new BigUint64Array([a, b]).indexOf(b)],
  dataView(a) {
    const view = new DataView(new ArrayBuffer(8));
    view.setBigInt64(0, a);
    return [view.getBigUint64(0), view.getBigInt64(0, true)];
  },
  asKeys: (a, b) => new Set([a, b, a + b - b, b * 1n]).size,
};

for (const [name, operation] of Object.entries(operations)) {
  const results = Array.from({ length: SAMPLES }, () =>
    attempt(() => operation(operand(), operand())),
  );
  juego.anotar(name, digest(results.join(" ")));
}

publish({
  decrement() {
    let x = 2n ** 64n;
    x--;
    return x;
  },
  hexadecimal: () => 0x9e3779b97f4a7c15n.toString(16),
  unsigned32: () => BigInt.asUintN(32, -1n),
  unsigned64: () => BigInt.asUintN(64, -1n),
  negativeOrder: () => -1n < -1e10,
});
juego.terminar();
