// Whether a card and its buttons can be reached on the screens that people have.

import assert from "node:assert/strict";
import { stateOf } from "./support.mjs";

const SIZES = [
  [360, 640],
  [667, 331],
  [844, 340],
  [960, 540],
];
const SMALL_FRAMES = [
  [480, 270],
  [360, 203],
  [320, 180],
];

/** Runs in the page: the parts that are cut off or covered. */
function outOfReach(root, selector) {
  const parts = root.querySelectorAll(selector);
  return [...parts].flatMap((part) => {
    const { left, top, right, bottom, width } = part.getBoundingClientRect();
    const inside = left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
    const hit = root.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return width === 0 || (inside && part.contains(hit)) ? [] : [part.title || part.textContent];
  });
}

export const fitsEverywhere = (page, state, more = ".card") =>
  fits(
    page,
    state,
    SIZES,
    `.card, .card h2, .card .button, .tools .tool, .tools .status:not(:empty), ${more}`,
  );

/** In a small frame only `parts` need show without scrolling. */
export const showsWhenSmall = (page, state, parts) => fits(page, state, SMALL_FRAMES, parts);

async function fits(page, state, sizes, parts) {
  await stateOf(page, state);
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    const lost = await page.locator(".player").evaluate(outOfReach, parts);
    assert.deepEqual(lost, [], `${state} at ${width}x${height}`);
    const folder = process.env.GREENGAMES_CAPTURAS;
    if (folder) await page.screenshot({ path: `${folder}/${state}-${width}-${Date.now()}.png` });
  }
}
