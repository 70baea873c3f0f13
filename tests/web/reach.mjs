// Whether a card and its buttons can be reached on the screens that people have.

import assert from "node:assert/strict";
import { stateOf } from "./support.mjs";

const SIZES = [
  [360, 640],
  [667, 331],
  [844, 340],
  [960, 540],
];

/** Runs in the page: the buttons that are cut off or covered, and the card if it is. */
function outOfReach(root) {
  const parts = root.querySelectorAll(
    ".card, .card h2, .card .button, .tools .tool, .tools .status:not(:empty)",
  );
  return [...parts].flatMap((part) => {
    const { left, top, right, bottom, width } = part.getBoundingClientRect();
    const inside = left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
    const hit = root.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return width === 0 || (inside && part.contains(hit)) ? [] : [part.title || part.textContent];
  });
}

export async function fitsEverywhere(page, state) {
  await stateOf(page, state);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    const lost = await page.locator(".player").evaluate(outOfReach);
    assert.deepEqual(lost, [], `${state} at ${width}x${height}`);
    if (process.env.SHOTS)
      await page.screenshot({ path: `${process.env.SHOTS}/${Date.now()}.png` });
  }
}
