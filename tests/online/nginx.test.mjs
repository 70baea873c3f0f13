// Two referees behind nginx, with the configuration that the manual gives.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { empaquetar } from "../../dist/node-harness/library.js";
import { newSecret } from "../../dist/runtime/host/online/protocol.js";
import { newFolder, root, writeFiles } from "../cli/support.mjs";
import { connect, makeRace, pair, serve, tap, until } from "./live.mjs";
import { engine } from "./support.mjs";

/** All on one referee would be a chance of one in eight million. */
const ROOMS = 24;

/** The system's, or the one that scripts/test.sh unpacks. */
function findNginx() {
  const cache = execFileSync(
    "bash",
    ["-c", 'source scripts/lib/common.sh; echo "$GREENGAMES_CACHE"'],
    {
      cwd: root,
      encoding: "utf8",
    },
  );
  const unpacked = path.join(cache.trim(), "nginx/usr/sbin/nginx");
  return existsSync(unpacked) ? unpacked : "/usr/sbin/nginx";
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Only its ports and paths differ from the manual's. */
async function startNginx(t, referees) {
  const home = newFolder();
  const port = await freePort();
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certificate.split(/\s+/), { cwd: home, stdio: "ignore" });
  const site = readFileSync(path.join(root, "docs/guides/online.md"), "utf8")
    .match(/```nginx\n(.*?)```/s)[1]
    .replace(/127\.0\.0\.1:474(\d)/g, (_, digit) => new URL(referees[digit - 8].address).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/juegos", home);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${home}/${kind};`,
  );
  writeFiles(home, {
    "nginx.conf": `daemon off; master_process off; pid ${home}/pid; events {}
      error_log stderr notice;
      http { access_log off; ${scratch.join(" ")} ${site} }`,
  });
  const nginx = spawn(findNginx(), ["-e", "stderr", "-c", `${home}/nginx.conf`]);
  t.after(() => nginx.kill());
  const address = `https://127.0.0.1:${port}/`;
  const options = {
    ca: readFileSync(path.join(home, "fullchain.pem")),
    origin: address.slice(0, -1),
  };
  const log = [];
  for await (const line of createInterface(nginx.stderr)) {
    log.push(line);
    // It names its version once its port is open.
    if (!/\[notice\].* nginx\/\d/.test(line)) continue;
    const [page] = await once(get(address, { ca: options.ca }), "response");
    return { address, options, status: page.resume().statusCode };
  }
  throw new Error(`nginx did not start: ${log.join("\n")}`);
}

test("rooms spread over two referees, and stopping one leaves the other's playing", async (t) => {
  const folder = makeRace();
  const game = engine.abrir(await empaquetar(folder));
  const referees = await Promise.all([serve(t, [folder]), serve(t, [folder])]);
  const { address, options, status } = await startNginx(t, referees);
  assert.equal(status, 200);

  const ids = Array.from({ length: ROOMS }, newSecret);
  const hosts = ids.map((id) => connect(t, address, id, game, { ...options, watch: true }));
  await until(() => hosts.every((peer) => peer.connected));
  // Whoever goes straight to the first referee finds company only in the rooms that it was given.
  const probes = ids.map((id) => connect(t, referees[0].address, id, game, { watch: true }));
  await until(() => probes.every((peer) => peer.connected));
  const homes = probes.map(({ room }) => (room.spectators === 2 ? 0 : 1));
  for (const peer of [...hosts, ...probes]) peer.hangUp();
  assert.ok(homes.includes(0) && homes.includes(1));

  const [lost, kept] = [0, 1].map((home) => ids[homes.indexOf(home)]);
  const [stopped, playing] = await Promise.all(
    [lost, kept].map((id) => pair(t, address, id, game, options)),
  );
  await referees[0].stop();
  await until(() => stopped.every(({ refusal }) => refusal?.motivo === "arbitro-detenido"));
  tap(playing[0], 3);
  await until(() => playing.every(({ room, match }) => room.phase === "over" && match.ending));
  const again = connect(t, address, lost, game, options);
  await until(() => again.room?.phase === "lobby");
});
