import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";

const source = readFileSync(new URL("../../web/draw/shake.ts", import.meta.url), "utf8");
const { code } = transformSync(source, { loader: "ts" });
const { Shake } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

/** The least and the greatest `x` that a view 24 m by 12 m takes in a shake of one metre. */
function reach(view, limits) {
  const shake = new Shake();
  const xs = [];
  for (shake.start(40, 1); shake.running; shake.advance(1 / 240)) {
    xs.push(shake.applied({ y: 30, zoom: 40, angle: 0, ...view }, 960, 480, limits).x);
  }
  return [Math.min(...xs), Math.max(...xs)].map((x) => Math.round(x));
}

test("a shake stays inside the camera's limits, unless the view does not fit in them", () => {
  assert.deepEqual(reach({ x: 50 }, [0, 100, 0, 60]), [49, 51]);
  assert.deepEqual(reach({ x: 12 }, [0, 100, 0, 60]), [12, 13]);
  assert.deepEqual(reach({ x: 94, angle: Math.PI / 2 }, [0, 100, 0, 60]), [93, 94]);
  assert.deepEqual(reach({ x: 5 }, [0, 10, 0, 60]), [4, 6]);
});
