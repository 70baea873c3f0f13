// The whole player in Firefox and WebKit. Nothing can drive the builds that distributions ship, so
// the page plays by itself, with events of its own making, and posts what it saw.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import sirv from "sirv";
import { launchFirefox, launchWebkit } from "../../dist/node-harness/engines/browser/launchers.js";
import { makeGame, offerDisplay, report, scratch, writeFiles } from "./support.mjs";

const game = makeGame(
  "luz",
  `const luz = pantalla.crear({ x: 160, y: 100, ancho: 100, alto: 100, color: "#ff0000" });
  juego.alCuadro(() => {
    if (entrada.pulsada("cambiar")) luz.color = "#0000ff";
    if (entrada.pulsada("salir")) juego.ganar();
  });`,
  { controles: { cambiar: { teclas: ["Space"] }, salir: { teclas: ["KeyQ"] } } },
);

/** Runs in the page. */
async function play() {
  const { incrustar } = await import("./sitio/greengames.js");
  const player = incrustar(document.body, { juego: "luz", idioma: "en" });
  const heard = (name) =>
    new Promise((resolve, reject) => {
      player.addEventListener(name, ({ detail }) => resolve(detail));
      player.addEventListener("error", ({ detail }) => reject(new Error(detail.mensaje)));
    });
  await heard("listo");
  const shadow = document.querySelector(".greengames").shadowRoot;
  const press = (code) => {
    for (const type of ["keydown", "keyup"]) {
      const event = new KeyboardEvent(type, { code, bubbles: true, composed: true });
      shadow.querySelector(".surface").dispatchEvent(event);
    }
  };
  const copy = Object.assign(document.createElement("canvas"), { width: 3, height: 3 });
  const pen = copy.getContext("2d");
  const drawn = async (colour) => {
    do {
      await new Promise(requestAnimationFrame);
      pen.drawImage(shadow.querySelector("canvas"), 0, 0, 3, 3);
    } while (pen.getImageData(1, 1, 1, 1).data[colour] < 200);
  };
  shadow.querySelector(".primary").click();
  await drawn(0);
  press("Space");
  await drawn(2);
  press("KeyQ");
  const { grabacion } = await heard("fin");
  const { width, height } = shadow.querySelector(".card .primary").getBoundingClientRect();
  return {
    grabacion,
    title: shadow.querySelector(".card h2").textContent,
    laidOut: width > height && height > 30,
  };
}

await report("exportar", game, "--salida", path.join(scratch, "sitio"));
writeFiles(scratch, {
  "index.html": '<!doctype html><body><script type="module" src="page.js"></script>',
  "page.js": `const seen = await (${play})().catch((error) => ({ error: String(error) }));
    fetch("seen", { method: "POST", body: JSON.stringify(seen) });`,
});

const engines = process.env.GREENGAMES_MOTORES?.split(",");
for (const [name, launch] of Object.entries({ firefox: launchFirefox, webkit: launchWebkit })) {
  const options = { skip: engines && !engines.includes(name), timeout: 240_000 };
  test(`the player starts, draws, takes keys and ends in ${name}`, options, async (t) => {
    await offerDisplay();
    const files = sirv(scratch, { dev: true });
    const server = createServer((request, response) =>
      files(request, response, async () => {
        if (request.url === "/seen") server.emit("seen", await json(request));
        response.end();
      }),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close().closeAllConnections());
    const posted = once(server, "seen");
    const address = `http://127.0.0.1:${server.address().port}/`;
    t.after(await launch(address, (error) => server.emit("seen", { error })));
    const [{ grabacion, ...seen }] = await posted;
    assert.deepEqual(seen, { title: "Victory!", laidOut: true });
    const file = path.join(writeFiles(scratch, { [`${name}.json`]: grabacion }), `${name}.json`);
    assert.equal((await report("repetir", game, file, "--motor", "nativo")).valida, true);
  });
}
