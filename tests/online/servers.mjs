// PostgreSQL and nginx for one test: the system's, or those that scripts/test.sh unpacks.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { newFolder, root, writeFiles } from "../cli/support.mjs";

const NOBODY = 65534;

const cache = execFileSync(
  "bash",
  ["-c", 'source scripts/lib/common.sh; echo "$GREENGAMES_CACHE"'],
  {
    cwd: root,
    encoding: "utf8",
  },
).trim();

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves once it has said so. `log` gathers all that it says. */
function started(child, sign, log = []) {
  return new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => log.push(text) && sign.test(log.join("")) && resolve(child));
    child.on("close", () => reject(new Error(log.join(""))));
  });
}

/** `stop` is a crash, which `start` recovers from. */
export async function startPostgres(t) {
  const home = mkdtempSync(path.join(tmpdir(), "greengames-postgres-"));
  // It refuses to run as root, and nobody else can read root's cache.
  const options = { cwd: home, ...(process.getuid() === 0 && { uid: NOBODY, gid: NOBODY }) };
  const unpacked = path.join(cache, "postgres/usr");
  if (existsSync(unpacked)) cpSync(unpacked, `${home}/usr`, { recursive: true });
  if (options.uid) chownSync(home, NOBODY, NOBODY);
  const versions = `${existsSync(unpacked) ? home : ""}/usr/lib/postgresql`;
  const program = (name) =>
    readdirSync(versions)
      .map((version) => `${versions}/${version}/bin/${name}`)
      .findLast(existsSync);
  const first = [
    "--no-sync",
    "--no-locale",
    "-E",
    "UTF8",
    "-A",
    "trust",
    "-U",
    "arbitro",
    "-D",
    "data",
  ];
  execFileSync(program("initdb"), first, options);
  const port = await freePort();
  const flags = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", "", "-c", "jit=off"];
  let child;
  const server = {
    address: `postgres://arbitro:secreta@127.0.0.1:${port}/postgres`,
    async start() {
      child = spawn(program("postgres"), flags.map(String), options);
      await started(child, /ready to accept connections/);
    },
    async stop() {
      if (child.exitCode === null && child.kill("SIGQUIT")) await once(child, "close");
    },
  };
  t.after(() => server.stop().then(() => rmSync(home, { recursive: true, force: true })));
  await server.start();
  return server;
}

/** With the manual's configuration. Only its ports and paths differ. */
export async function startNginx(t, ports) {
  const home = newFolder();
  const port = await freePort();
  const certificate = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certificate.split(/\s+/), { cwd: home, stdio: "ignore" });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${home}/${kind};`,
  );
  const configuration = readFileSync(path.join(root, "docs/reference/deployment.md"), "utf8")
    .match(/```nginx\n(.*?)```/s)[1]
    .replace(/127\.0\.0\.1:474(\d)/g, (_, digit) => `127.0.0.1:${ports[digit - 8]}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/juegos", home)
    .replace(/^user .*$/m, "")
    .replace("http {", `http { ${scratch.join(" ")}`);
  writeFiles(home, {
    "nginx.conf": `daemon off; master_process off; pid ${home}/pid; error_log stderr notice;
      ${configuration.replaceAll("/var/log/nginx/error.log", "stderr")}`,
  });
  const unpacked = path.join(cache, "nginx/usr/sbin/nginx");
  const nginx = spawn(existsSync(unpacked) ? unpacked : "/usr/sbin/nginx", [
    "-e",
    "stderr",
    "-c",
    `${home}/nginx.conf`,
  ]);
  const log = [];
  t.after(() => nginx.kill());
  // It names its version once its port is open.
  await started(nginx, /\[notice\].* nginx\/\d/, log);
  const address = `https://127.0.0.1:${port}/`;
  const ca = readFileSync(path.join(home, "fullchain.pem"));
  return { address, options: { ca, origin: address.slice(0, -1) }, log };
}
