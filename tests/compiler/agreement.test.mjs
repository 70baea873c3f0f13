// Generated programs give the same with the compiler eager as with it off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { differenceOf, engineIn } from "./differences.mjs";
import { FRAMES, programOf } from "./programs.mjs";

const [FIRST, LAST] = (process.env.GREENGAMES_PROGRAMAS ?? "1-200").split("-").map(Number);

test(`programs ${FIRST} to ${LAST} give the same values, operations, faults and places`, async () => {
  const engines = { off: await engineIn("nunca"), on: await engineIn("siempre") };
  let spent = 0;
  for (let seed = FIRST; seed <= LAST; seed++) {
    const request = { hasta: FRAMES, rebobinar: seed % 16 === 0 };
    if (seed % 7 === 0) request.perfilarCada = 2;
    const rules = [3, 3, 3, 1, 2][seed % 5];
    const { difference, fault } = differenceOf(engines, programOf(seed), request, rules);
    assert.equal(difference, null, `program ${seed}`);
    if (fault === "OPERACIONES") spent++;
  }

  const count = LAST - FIRST + 1;
  const { entradas, salidas, rechazadas } = engines.on.totals();
  assert.equal(rechazadas, 0, "every module is valid");
  assert.ok(entradas > 100 * count && salidas > 5 * count, "code ran, and its guards failed");
  assert.ok(spent > count / 20, "budgets ran out");
  assert.equal(engines.off.totals().compilaciones, 0);
});
