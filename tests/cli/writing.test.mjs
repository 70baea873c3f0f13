// A disk that fills up, a reader that leaves, and a command that is stopped while it writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { greengames, makeGame, newFolder, root, start, writeFiles } from "./support.mjs";

const MAIN = path.join(root, "dist/node-harness/main.js");
const moduleAt = (file) => JSON.stringify(pathToFileURL(path.resolve(root, file)).href);

/** Runs a line of shell in which `"$@"` is Node with these arguments. */
function shell(line, words, cwd, wrapper = []) {
  const [program, ...rest] = [...wrapper, "sh", "-c", line, "sh", process.execPath, ...words];
  return spawnSync(program, rest, { cwd, encoding: "utf8" });
}

/** A write past 512 bytes is cut short, as on a disk that fills up, and the next one fails. */
const CRAMPED = 'ulimit -f 1; exec "$@"';
const ROOMY = 'exec "$@"';
const script = (code) => ["--input-type=module", "-e", code];

/** Every file under a folder, with its text, and every folder. */
function contentsOf(folder) {
  const entry = (name) => {
    const file = path.join(folder, name);
    return [name, statSync(file).isFile() ? readFileSync(file, "utf8") : "folder"];
  };
  return Object.fromEntries(readdirSync(folder, { recursive: true }).sort().map(entry));
}

const game = makeGame({
  script:
    'const long = "x".repeat(900); juego.anotar("a", long); juego.guardar(long); juego.ganar();',
});

for (const [words, file, old] of [
  [["correr", game, "--grabar"], "a.json", '{ "tipo": "grabacion" }'],
  [["correr", game, "--guardar"], "a.json", "7"],
  [["determinismo", game, "--motores", "node", "--junit"], "a.xml", "<testsuites/>"],
  [
    ["niveles", "generar", "--tamano", "40x14", "--semilla", "1", "--salida"],
    "a.json",
    '{"capas":[]}',
  ],
]) {
  test(`${words.at(-1)} that is cut short is an error, and the old file stays whole`, () => {
    const folder = writeFiles(newFolder(), { [file]: old });
    const { status, stderr } = shell(CRAMPED, [MAIN, ...words, file], folder);
    assert.equal(status, 2, stderr);
    assert.match(stderr, /no se puede escribir a\.\w+: el archivo pasa del tamano/);
    assert.deepEqual(contentsOf(folder), { [file]: old });
  });
}

test("crear that is cut short leaves nothing", () => {
  const folder = newFolder();
  const { status, stderr } = shell(CRAMPED, [MAIN, "crear", "nuevo"], folder);
  assert.equal(status, 2);
  assert.match(stderr, /no se puede crear nuevo: el archivo pasa del tamano/);
  assert.deepEqual(contentsOf(folder), {});
});

test("the build scripts and the example server keep the old file too", () => {
  const board = path.join(newFolder(), "board.cjs");
  const entryPoints = [path.join(root, "examples/leaderboard/src/board.ts")];
  buildSync({ entryPoints, outfile: board, bundle: true, platform: "node" });
  const old = '{ "formato": 1, "tipo": "marcas", "juegos": {} }';
  for (const code of [
    `import { writeWhole } from ${moduleAt("scripts/lib/write-whole.mjs")};
     writeWhole("a.json", "x".repeat(900));`,
    `import example from ${moduleAt(board)};
     new example.Board("a.json").add("ab", { nombre: "x".repeat(900), puntaje: 1, segundos: 1 });`,
  ]) {
    const folder = writeFiles(newFolder(), { "a.json": old });
    assert.match(shell(CRAMPED, script(code), folder).stderr, /EFBIG/);
    assert.deepEqual(contentsOf(folder), { "a.json": old });
    assert.equal(shell(ROOMY, script(code), folder).status, 0);
    assert.match(contentsOf(folder)["a.json"], /x{900}/);
  }
});

test("a result that does not fit in its file is an error of one line", () => {
  const cases = [[`${CRAMPED} > a.json`, ["correr", game, "--json"], "el archivo pasa del tamano"]];
  if (existsSync("/dev/full")) {
    for (const words of [["correr", game, "--json"], ["validar", game], ["--help"]])
      cases.push([`${ROOMY} > /dev/full`, words, "no queda espacio en el disco"]);
  }
  for (const [line, words, cause] of cases) {
    const { status, stderr } = shell(line, [MAIN, ...words], newFolder());
    assert.match(
      stderr,
      new RegExp(`^(.* nota: .*\n)?error: no se puede escribir la salida estandar: ${cause}.*\n$`),
    );
    assert.equal(status, 2);
  }
});

test("readers that leave early change neither the outputs nor the exit status", async () => {
  const { child, done } = start(["correr", game, "--json", "--grabar", "a.json"]);
  child.stdout.destroy();
  child.stderr.destroy();
  const { status, cwd } = await done;
  assert.equal(status, 0);
  assert.equal((await greengames(["repetir", game, "a.json"], { cwd })).status, 0);
});

const OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const READ_ONLY = 'mount -t tmpfs -o ro none disco && exec "$@"';
const withDisk = () => writeFiles(newFolder(), { "disco/.keep": "" });
const canMount = shell(READ_ONLY, ["--version"], withDisk(), OWN_MOUNTS).status === 0;

test("a read-only disk is reported as that", { skip: !canMount && "cannot mount a tmpfs" }, () => {
  for (const words of [
    ["correr", game, "--grabar"],
    ["niveles", "generar", "--salida"],
    ["crear"],
  ]) {
    const { status, stderr } = shell(
      READ_ONLY,
      [MAIN, ...words, "disco/a/b"],
      withDisk(),
      OWN_MOUNTS,
    );
    assert.match(stderr, /disco\/a\/b: el disco es de solo lectura/);
    assert.equal(status, 2);
  }
});

/** Writes a site whose files hold `text`. The last is too long for `CRAMPED`. */
const exporting = (text, meanwhile = "") =>
  script(`
    import { writeSite } from ${moduleAt("dist/node-harness/site/output-folder.js")};
    const files = new Map([1, 1, 1, 900].map((n, i) => [i + "/a", Buffer.from("${text}".repeat(n))]));
    writeSite(process.cwd(), files).catch((error) => {
      console.error(error.message);
      process.exitCode = error.status;
    });
    ${meanwhile}`);
const signalled = (name) => `setImmediate(() => process.kill(process.pid, "${name}"));`;

function exported(text, folder = newFolder()) {
  const { status, stderr } = shell(ROOMY, exporting(text), folder);
  assert.equal(status, 0, stderr);
  return folder;
}

const [oldSite, newSite] = [exported("a"), contentsOf(exported("b"))];

function copyOfOldSite() {
  const folder = newFolder();
  cpSync(oldSite, folder, { recursive: true });
  return folder;
}

for (const [how, line, meanwhile, expected, message] of [
  ["on a full disk", CRAMPED, "", 2, /^no se puede escribir 3\/a: el archivo pasa/],
  ["under Ctrl-C", ROOMY, signalled("SIGINT"), 130, /^interrumpido/],
]) {
  test(`an export ${how} leaves the site as it was, and the next one finishes`, () => {
    for (const site of [newFolder(), copyOfOldSite()]) {
      const before = contentsOf(site);
      const { status, stderr } = shell(line, exporting("b", meanwhile), site);
      assert.match(stderr, message);
      assert.equal(status, expected);
      assert.deepEqual(contentsOf(site), before);
      assert.deepEqual(contentsOf(exported("b", site)), newSite);
    }
  });
}

test("an export removes what a killed one left", () => {
  const site = newFolder();
  assert.equal(shell(ROOMY, exporting("a", signalled("SIGKILL")), site).signal, "SIGKILL");
  assert.notDeepEqual(contentsOf(site), {});
  assert.deepEqual(contentsOf(exported("b", site)), newSite);
});
