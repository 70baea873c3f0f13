// Completes dist/web/licencias.txt, where Vite lists the packages of the pages, with what Vite does
// not see: the code compiled into the wasm, the packages of the pages' Workers, and those that the
// bundler adds to games. Every notice is read from the sources that were built. The file goes out
// with the package and with each site.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { writeWhole } from "./lib/write-whole.mjs";

const root = path.dirname(import.meta.dirname);
const OUTPUT = path.join(root, "dist/web/licencias.txt");
const HEADING = "# The engine";
const WORKER_PACKAGES = ["@jridgewell/trace-mapping", "@msgpack/msgpack"];
const GAME_PACKAGES = ["core-js", "@exodus/bytes", "event-target-shim"];

/** @param {string[]} parts */
const read = (...parts) => readFileSync(path.join(...parts), "utf8").trim();

const [toolchain = "", sources = "", ...sourceNames] = execFileSync(
  "bash",
  [
    "-c",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the shell expands it
    'source scripts/lib/common.sh; source scripts/lib/sources.sh; printf "%s\\n" "$TOOLCHAIN" "$SOURCES" "${SOURCE_NAMES[@]}"',
  ],
  { cwd: root, encoding: "utf8" },
)
  .trim()
  .split("\n");

/** @type {(folder: string, pattern: RegExp) => string} */
function entryOf(folder, pattern) {
  const name = readdirSync(folder).find((entry) => pattern.test(entry));
  if (!name) throw new Error(`${folder} has nothing like ${pattern}`);
  return name;
}

/** @param {string} folder */
const licenceIn = (folder) => read(folder, entryOf(folder, /^(LICEN[CS]E|COPYRIGHT)/));

/** @type {(text: string, pattern: RegExp) => string} */
function excerpt(text, pattern) {
  const found = pattern.exec(text)?.[1];
  if (!found) throw new Error(`a licence notice no longer has the form ${pattern}`);
  return found;
}

function xxHash() {
  const header = read(toolchain, "include/xxhash.h");
  return excerpt(header, /^\/\*\n([\s\S]*?)\*\//).replace(/^ \* ?/gm, "");
}

/** Its headers name their authors and their licence, whose terms Box2D's file spells out. */
function nlohmannJson() {
  const folder = path.join(toolchain, "include/nlohmann");
  const headers = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".hpp"))
    .sort()
    .map((name) => read(folder, name))
    .join("\n");
  excerpt(headers, /SPDX-License-Identifier: (MIT)/);
  const authors = [...headers.matchAll(/SPDX-FileCopyrightText: (.*)/g)].map(
    ([, author]) => `Copyright (c) ${author}`,
  );
  const box2d = entryOf(sources, /^box2d-[\d.]+$/);
  const terms = excerpt(licenceIn(path.join(sources, box2d)), /(Permission is hereby[\s\S]*)/);
  return `MIT License\n\n${[...new Set(authors)].join("\n")}\n\n${terms}`;
}

/** @type {(name: string) => string[][]} */
function packageNotices(name) {
  const folder = path.join(root, "node_modules", name);
  const { version, dependencies = {} } = JSON.parse(read(folder, "package.json"));
  const own = [`${name} - ${version}`, licenceIn(folder)];
  return [own, ...Object.keys(dependencies).flatMap(packageNotices)];
}

const emscriptenName = entryOf(path.join(toolchain, "lib"), /^emscripten-/);
const emscripten = path.join(toolchain, "lib", emscriptenName);
const notices = [
  ...sourceNames.map((name) => [name, licenceIn(path.join(sources, name))]),
  ["nlohmann/json", nlohmannJson()],
  ["xxHash", xxHash()],
  [emscriptenName, licenceIn(emscripten)],
  ...["libc/musl", "libcxx", "libcxxabi", "libunwind", "compiler-rt"].map((library) => [
    `${emscriptenName}: ${library}`,
    licenceIn(path.join(emscripten, "system/lib", library)),
  ]),
  ...[...WORKER_PACKAGES, ...GAME_PACKAGES].flatMap(packageNotices),
];

/** Four of LLVM's libraries open with the same long terms, and a small game should carry them once. */
const LLVM_TERMS = /(?<=with LLVM Exceptions:\n=+\n)[\s\S]*?(?=\n=+\nSoftware from third parties)/;
const termsGiven = new Set();

/** @param {string} text */
function withTermsOnce(text) {
  return text.replace(LLVM_TERMS, (terms) => {
    const given = termsGiven.has(terms);
    termsGiven.add(terms);
    return given ? "\nIts terms are given in full above, under libcxx.\n" : terms;
  });
}

/** @type {Map<string, string>} */
const firstTitles = new Map();

/** @param {string} file */
function withNoticesOnce(file) {
  return file.replace(/^## (.*)\n\n((?:(?!#{1,2} ).*\n)+)/gm, (section, title, text) => {
    const first = firstTitles.get(text.trim());
    if (first) return `## ${title}\n\nIts notice is the same as that of ${first}, above.\n\n`;
    firstTitles.set(text.trim(), title);
    return section;
  });
}

const [pages] = read(OUTPUT).split(`\n\n${HEADING}\n`);
const sections = notices.map(
  ([title, text = ""]) => `## ${title}\n\n${withTermsOnce(text.trim())}`,
);
writeWhole(OUTPUT, withNoticesOnce(`${[pages, HEADING, ...sections].join("\n\n")}\n`));
