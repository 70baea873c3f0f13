// What the servers of `ver`, `servir` and the browser engines give, and what they refuse.

import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { WebSocket } from "ws";
import { startPageServer } from "../../dist/node-harness/engines/browser/page-server.js";
import { crearArbitro } from "../../dist/node-harness/library.js";
import { startGameServer } from "../../dist/node-harness/serve/game-server.js";
import { startPreview } from "../../dist/node-harness/site/preview-server.js";
import { CONTENT_SECURITY_POLICY } from "../../dist/runtime/host/contract/page-policy.js";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { makeGame } from "./support.mjs";

const ODD_NAMES = ["a b.wav", "año/100%.wav", "%41.wav", "a#b?c&d+e.wav", "%2e%2e/a.wav"];
const asAddress = (name) => name.split("/").map(encodeURIComponent).join("/");
const GAME = asAddress("/juegos/mi juegó");
const art = Object.fromEntries(ODD_NAMES.map((name) => [`recursos/${name}`, name]));

const site = Object.entries({ "index.html": "<p>", "a/index.html": "a", "a.txt": "", ...art });
const servers = {
  ver: await startPreview([makeGame({ files: art })], 0, true),
  servir: await startGameServer(
    new Map(site.map(([name, content]) => [name, Buffer.from(content)])),
    { host: "127.0.0.1", port: 0 },
    await crearArbitro({ juegos: [], base: ":memory:" }),
    { hasRoom: true },
  ),
};
after(() => Promise.all(Object.values(servers).map((server) => server.close())));

/** Unlike `fetch`, it sends the path and the headers as they are. */
async function ask({ address }, path, headers = {}, options = {}) {
  const [response] = await once(request(address, { path, headers, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function opens(address, headers) {
  const socket = new WebSocket(address, { headers });
  const failure = await once(socket, "open").then(() => socket.terminate(), String);
  if (failure) assert.match(failure, /404/);
  return !failure;
}

for (const [command, server] of Object.entries(servers)) {
  test(`${command}: every answer has the policy, and only GET and HEAD get a file`, async () => {
    const page = await ask(server, "/?juego=a");
    const answers = [
      page,
      await ask(server, "/", {}, { method: "HEAD" }),
      await ask(server, "/", { "if-none-match": page.headers.etag }),
      await ask(server, "/nothing"),
      await ask(server, "/no%0Athing"),
      await ask(server, "/", {}, { method: "POST" }),
    ];
    assert.deepEqual(
      answers.map(({ status }) => status),
      [200, 200, 304, 404, 404, 405],
    );
    for (const { headers } of answers) {
      assert.equal(headers["content-security-policy"], CONTENT_SECURITY_POLICY);
      assert.equal(headers["x-content-type-options"], "nosniff");
      if (command === "servir") assert.equal(headers["referrer-policy"], "no-referrer");
    }
    assert.equal(page.headers["content-type"], "text/html; charset=utf-8");
    assert.equal(Number(answers[1].headers["content-length"]), Buffer.byteLength(page.body));
    assert.equal(answers.at(-1).headers.allow, "GET, HEAD");
  });

  test(`${command}: a page is asked for again each time, also through a proxy that weakens its tag`, async () => {
    const { headers } = await ask(server, "/");
    assert.equal(headers["cache-control"], "no-cache");
    const statusFor = async (tags) => (await ask(server, "/", { "if-none-match": tags })).status;
    assert.equal(await statusFor(`"other", W/${headers.etag}`), 304);
    assert.equal(await statusFor('"other"'), 200);
  });

  test(`${command}: any range gets the whole file`, async () => {
    const whole = await ask(server, "/");
    for (const range of ["bytes=0-1", "bytes=2-1", "bytes=99999999-", "x"]) {
      const { status, body } = await ask(server, "/", { range });
      assert.deepEqual([status, body], [200, whole.body], range);
    }
  });

  test(`${command}: an address is decoded once, and names no file but the site's`, async () => {
    const base = command === "ver" ? GAME : "";
    for (const name of ODD_NAMES) {
      const { body, headers } = await ask(server, `${base}/recursos/${asAddress(name)}`);
      assert.deepEqual([body, headers["content-type"]], [name, "audio/wav"]);
    }
    const outside = ["..", "%2e%2e"].flatMap((up) =>
      ["/", "%2f", "\\", "%5c"].map((slash) => `/${up}${slash}${up}${slash}package.json`),
    );
    for (const path of [...outside, `${base}/juego.json`, `${base}/recursos/..%2fjuego.json`])
      assert.equal((await ask(server, path)).status, 404, path);
  });

  test(`${command}: only a room's address opens a WebSocket`, async () => {
    assert.ok(await opens(`${server.address}salas/${newSecret()}`));
    assert.ok(!(await opens(`${server.address}index.html`)));
  });
}

test("servir answers under any name or none, with a folder's index and with an empty file", async () => {
  assert.equal((await ask(servers.servir, "/a/", { host: "Games.example:8080" })).body, "a");
  assert.equal((await ask(servers.servir, "/a.txt")).status, 200);
  assert.equal((await ask(servers.servir, "/", { host: "" }, { setHost: false })).status, 200);
});

test("ver answers only under this machine's names, and nothing of a game is stored", async () => {
  const { ver } = servers;
  for (const path of ["/", "/catalogo.json", `${GAME}/0.json`, `${GAME}/recursos/a%20b.wav`]) {
    for (const host of ["other.example", "localhost.other.example", "other.localhost"])
      assert.equal((await ask(ver, path, { host })).status, 403, host + path);
    const { status, headers } = await ask(ver, path, { host: "LocalHost:1" });
    assert.equal(status, 200, path);
    assert.equal(headers["cache-control"], path === "/" ? "no-cache" : "no-store");
  }
  assert.ok(!(await opens(`${ver.address}salas/${newSecret()}`, { host: "other.example" })));
  assert.equal((await ask(ver, "/%E0%A4%A")).status, 400);
});

test("an engine's page is only at its secret address, where orders wait for it in order", async (t) => {
  const told = new EventTarget();
  const server = await startPageServer(
    (detail) => told.dispatchEvent(new CustomEvent("event", { detail })),
    () => told.dispatchEvent(new Event("gone")),
  );
  t.after(server.close);
  const { hostname, origin } = new URL(server.url);
  assert.equal(hostname, "127.0.0.1");
  for (const address of [`${origin}/`, `${origin}/player.wasm`, `${server.url}package.json`]) {
    assert.equal((await fetch(address)).status, 404);
    assert.ok(!(await opens(address)));
  }

  for (const id of [1, 2, 3]) server.order({ id });
  const page = new WebSocket(server.url);
  const ids = [];
  page.on("message", (data) => ids.push(JSON.parse(data).id) === 3 && page.send(`[${ids}]`));
  assert.deepEqual((await once(told, "event"))[0].detail, [1, 2, 3]);
  page.terminate();
  await once(told, "gone");
});
