// A map as the player draws it, a pixel for a pixel, and how far that is from another picture.

import { writeFileSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";

/** @typedef {{ x: number, y: number, width: number, height: number }} Rectangle */
/** @typedef {{ width: number, height: number, cell: number, centre?: number[] }} View In pixels. */

/** Behind both pictures. */
const BACKDROP = [0x30, 0x40, 0x50];
/** Of 255 in any channel. Two painters round a blend differently. */
const TOLERANCE = 4;

/**
 * What the screen shows, in the map's pixels: all of the map, around the view's centre.
 * @param {View} view
 * @returns {Rectangle}
 */
function screenOf({ width, height, centre: [x = width / 2, y = height / 2] = [] }) {
  const [across, down] = [Math.max(x, width - x), Math.max(y, height - y)];
  return { x: x - across, y: y - down, width: 2 * across, height: 2 * down };
}

/**
 * Makes `folder`, which has the map in its `recursos/`, a game that only shows it.
 * @param {string} folder
 * @param {string} map
 * @param {View} view
 */
export function writeViewer(folder, map, view) {
  const { x, y, width, height } = screenOf(view);
  const manifest = {
    formato: 1,
    titulo: map,
    pixelado: true,
    resolucion: [width, height],
  };
  const camera = { x: (x + width / 2) / view.cell, y: (view.height - y - height / 2) / view.cell };
  const script = `import { montarMapa } from "greengames/mapas";
    import mapa from ${JSON.stringify(`../recursos/${map}`)};
    pantalla.fondo = "#${Buffer.from(BACKDROP).toString("hex")}";
    Object.assign(pantalla.camara, ${JSON.stringify({ ...camera, zoom: view.cell })});
    montarMapa({ ...mapa, objetos: mapa.objetos.filter(({ rotulo }) => !rotulo) });`;
  writeFileSync(path.join(folder, "juego.json"), JSON.stringify(manifest));
  writeFileSync(path.join(folder, "scripts/principal.ts"), script);
}

/**
 * A part of a picture, over the backdrop.
 * @param {PNG} picture
 * @param {Rectangle} part
 */
export function cropped(picture, { x, y, width, height }) {
  const result = new PNG({ width, height });
  for (let index = 0; index < width * height; index++) {
    const [column, row] = [x + (index % width), y + Math.floor(index / width)];
    const from = 4 * (row * picture.width + column);
    const isInside = column >= 0 && column < picture.width;
    const alpha = isInside ? (picture.data[from + 3] ?? 0) / 255 : 0;
    for (const [channel, behind] of BACKDROP.entries()) {
      const own = picture.data[from + channel] ?? 0;
      result.data[4 * index + channel] = Math.round(own * alpha + behind * (1 - alpha));
    }
    result.data[4 * index + 3] = 255;
  }
  return result;
}

/**
 * `address` is that of a viewer's preview.
 * @param {import("playwright-core").Page} page
 * @param {string} address
 * @param {View} view
 */
export async function playerPicture(page, address, view, frame = 1) {
  const { x, y, width, height } = screenOf(view);
  await page.setViewportSize({ width, height });
  const url = new URL(address);
  url.searchParams.set("cuadro", String(frame));
  await page.goto(url.href);
  await page.locator('.greengames[data-estado="pausa"]').waitFor();
  await page.locator(".cover").evaluate((cover) => cover.remove());
  await page.locator(".surface").evaluate((/** @type {HTMLElement} */ surface) => {
    // A popover is over the whole page, whatever contains it.
    surface.popover = "manual";
    surface.style.cssText =
      "position: fixed; border: 0; padding: 0; height: 100vh; max-height: none";
    surface.showPopover();
  });
  // It never is for a map of more pixels than the player will draw, and this times out.
  await page.locator(`.screen canvas[width="${width}"]`).waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const whole = PNG.sync.read(await page.screenshot());
  return cropped(whole, { x: -x, y: -y, width: view.width, height: view.height });
}

/**
 * The share of pixels that differ. With `slack`, a pixel may match one that far away.
 * @param {PNG} ours
 * @param {PNG} theirs
 */
export function difference(ours, theirs, slack = 0) {
  const { width, height } = theirs;
  const steps = Array.from({ length: 2 * slack + 1 }, (_, index) => index - slack);
  const offsets = steps.flatMap((dy) => steps.map((dx) => 4 * (dy * width + dx)));
  let different = 0;
  for (let at = 0; at < 4 * width * height; at += 4) {
    const matches = (/** @type {number} */ offset) =>
      BACKDROP.every(
        (_, channel) =>
          Math.abs(Number(ours.data[at + offset + channel]) - Number(theirs.data[at + channel])) <=
          TOLERANCE,
      );
    if (!matches(0) && !offsets.some(matches)) different++;
  }
  return different / (width * height);
}
