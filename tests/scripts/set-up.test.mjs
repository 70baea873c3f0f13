// The set-up scripts on other systems than this one, which stubs on the PATH stand in for.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import which from "which";
import { newFolder, root } from "../cli/support.mjs";

const TOOLS = "bash dirname mkdir uname flock ln rm touch cp env true".split(" ");
const SNAP_STUB = 'echo "requires the snap to be installed" >&2; exit 1';

function writeScript(file, body) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, `#!${which.sync("bash")}\n${body}\n`, { mode: 0o755 });
}

/** A copy of the scripts, on a system that has only `stubs` and the plainest tools. */
function system(stubs, lacking = []) {
  const home = newFolder();
  const at = (file) => path.join(home, file);
  cpSync(path.join(root, "scripts"), at("scripts"), { recursive: true });
  writeScript(at("scripts/build.sh"), 'echo "build $*" >>"$HOME/log"');
  mkdirSync(at("node_modules/.bin"), { recursive: true });
  const all = { npm: 'echo "npm $*" >>"$HOME/log"', sudo: 'shift; "$@"', ...stubs };
  for (const [name, body] of Object.entries(all)) writeScript(at(`bin/${name}`), body);
  for (const name of TOOLS.filter((tool) => !all[tool] && !lacking.includes(tool))) {
    symlinkSync(which.sync(name), at(`bin/${name}`));
  }
  const options = { cwd: home, env: { HOME: home, PATH: at("bin") }, encoding: "utf8" };
  return {
    at,
    options,
    run: (script, ...words) => spawnSync(at(`scripts/${script}`), words, options),
    log: () => readFileSync(at("log"), "utf8"),
  };
}

const withOldNode = {
  node: "exit 1",
  chromium: "",
  micromamba: 'mkdir -p "$4/bin"; cp "$HOME/bin/chromium" "$4/bin/node"',
};

test("determinismo.sh builds all that `ver` needs", () => {
  const { run, log, at } = system({ node: "", chromium: "" });
  const { status, stderr } = run("determinismo.sh");
  assert.equal(status, 0, stderr);
  assert.match(log(), /build wasm player tools.*build:js.*build:web/s);
  assert.doesNotMatch(stderr, /export PATH/);
  assert.ok(!existsSync(at("node_modules/.bin/node")));
});

test("where Node is too old, every script and npx get the one that was installed", () => {
  for (const script of ["determinismo.sh", "build-package.sh"]) {
    const { run, at } = system(withOldNode);
    const { status, stderr } = run(script);
    assert.equal(status, 0, stderr);
    assert.equal(spawnSync(at("node_modules/.bin/node")).status, 0);
  }
});

test("the line that determinismo.sh prints reaches its Node", () => {
  const { run, at, options } = system(withOldNode);
  const [line] = /export PATH.*/.exec(run("determinismo.sh").stderr);
  const found = execFileSync(at("bin/bash"), ["-c", `${line}; command -v node`], options);
  assert.equal(found.trim(), at(".cache/greengames/node/bin/node"));
});

test("another system, or one with no flock, is told so and waits for nothing", () => {
  const mac = system({ uname: "echo Darwin arm64" }, ["flock"]).run("determinismo.sh");
  assert.match(mac.stderr, /^error: this needs Linux on x86-64, and this system is Darwin arm64/);
  assert.match(system({}, ["flock"]).run("determinismo.sh").stderr, /^error: flock is missing/);
});

test("on Ubuntu, firefox is asked for by its name there, and a snap's stub is no browser", () => {
  const apt = '[[ $* != *firefox-esr* ]] && echo "apt $*" >>"$HOME/log"';
  const { run, log } = system({ node: "", "apt-get": apt, firefox: SNAP_STUB });
  const { stderr } = run("determinismo.sh", "--motores", "firefox");
  assert.match(log(), /install --yes .* firefox\n/);
  assert.match(stderr, /stub for a snap.*GREENGAMES_FIREFOX/);
});

test("the scripts and the command pass over a snap's stub for a browser that works", () => {
  const stubs = { node: "", chromium: SNAP_STUB, "chromium-browser": SNAP_STUB };
  const { run, at, options } = system({ ...stubs, "google-chrome": "" });
  assert.equal(run("determinismo.sh").status, 0);
  const launchers = path.join(root, "dist/node-harness/engines/browser/launchers.js");
  const code = `import(process.argv[1]).then((module) => module.findChromium()).then(console.log)`;
  const found = execFileSync(process.execPath, ["-e", code, launchers], options);
  assert.equal(found.trim(), at("bin/google-chrome"));
});

/** A whole run of test.sh in which every tool passes, but for clang-tidy, which runs `tidy`. */
function wholeRun(tidy) {
  const programs = "node nproc xargs find sort basename chromium firefox WebKitWebDriver";
  const others = "xvfb-run xauth aarch64-linux-gnu-g++ qemu-aarch64";
  const { run, at, log } = system({
    ...Object.fromEntries(`${programs} ${others}`.split(" ").map((name) => [name, ""])),
    nice: 'shift 2; "$@"',
    awk: `exec ${which.sync("awk")} "$@"`,
  });
  const cache = (file) => at(`.cache/greengames/${file}`);
  for (const tool of ["ctest", "shellcheck"]) writeScript(cache(`toolchain/bin/${tool}`), "");
  for (const file of [cache("nginx/usr/sbin/nginx"), at("build/asan/fuzz-")]) writeScript(file, "");
  writeScript(at("scripts/lib/toolchain.sh"), "ensure_toolchain() { :; }");
  writeScript(at("scripts/tidy.sh"), `echo tidy >>"$HOME/log"; ${tidy}`);
  return { ...run("test.sh"), log: log() };
}

test("clang-tidy runs once in a whole run, which fails with it and shows why", () => {
  const passed = wholeRun("");
  assert.equal(passed.status, 0, passed.stdout + passed.stderr);
  assert.equal(passed.log.match(/^tidy$/gm).length, 1);
  const { status, stdout } = wholeRun("echo a finding; exit 1");
  assert.equal(status, 1);
  assert.match(stdout, /a finding.*OK +sanitizers.*FAIL +tidy/s);
});

test("the workflow's jobs have every step between them", () => {
  const listIn = (file, pattern) =>
    pattern
      .exec(readFileSync(path.join(root, file), "utf8"))[1]
      .split(/,? /)
      .sort();
  assert.deepEqual(
    listIn(".github/workflows/test.yml", /steps: \[(.*)\]/),
    listIn("scripts/test.sh", /ALL_STEPS=\((.*)\)/),
  );
});

test("a checkout has LF line ends whatever git's settings, and released files as they are", () => {
  const repository = newFolder();
  const git = (...words) => execFileSync("git", words, { cwd: repository, stdio: "pipe" });
  const files = { "run.sh": "true\n", "tests/released/a.txt": "one\r\ntwo\n" };
  cpSync(path.join(root, ".gitattributes"), path.join(repository, ".gitattributes"));
  mkdirSync(path.join(repository, "tests/released"), { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(path.join(repository, name), text);
  git("init");
  git("add", ".");
  git("-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=out/");
  for (const [name, text] of Object.entries(files)) {
    assert.equal(readFileSync(path.join(repository, "out", name), "utf8"), text);
  }
});
