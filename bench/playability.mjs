// @ts-check
// `jugabilidad ashdeck` on each core with one worker and with two, against the plain oracle of the
// tests. It fails if any of them gives other figures.
//
//   node bench/playability.mjs [rounds]

import assert from "node:assert/strict";
import { comparable, oracle } from "../tests/playability/oracle.mjs";
import { ASHDECK, configOf, reportOf } from "../tests/playability/support.mjs";

const rounds = Number(process.argv[2] ?? 5);
/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * @template Result
 * @param {() => Promise<Result>} work
 */
async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

const plain = await timed(() => oracle(ASHDECK, configOf(ASHDECK)));
/** @type {Record<string, string | number>[]} */
const table = [
  { what: "oracle, wasm", workers: 1, "analysis s": Number(plain.seconds.toFixed(2)) },
];
for (const engine of ["node", "nativo"]) {
  for (const workers of [1, 2]) {
    const runs = [];
    for (let round = 0; round < rounds; round++) {
      runs.push(
        await timed(() =>
          reportOf(ASHDECK, undefined, "--motor", engine, "--trabajadores", workers),
        ),
      );
      assert.deepEqual(comparable(runs.at(-1)?.result), plain.result);
    }
    const seconds = median(runs.map(({ result }) => result.timings.ms / 1000));
    table.push({
      what: `--motor ${engine}`,
      workers,
      "analysis s": Number(seconds.toFixed(2)),
      "whole command s": Number(median(runs.map((run) => run.seconds)).toFixed(2)),
      "times the oracle": Number((plain.seconds / seconds).toFixed(1)),
    });
  }
}
console.table(table);
