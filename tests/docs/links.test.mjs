// The links between the pages, as GitHub would follow them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { newFolder, root, writeFiles } from "../cli/support.mjs";

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const wordsOf = ({ tokens, text }) => (tokens ? tokens.map(wordsOf).join("") : text);

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, "heading").map((heading) => slugger.slug(wordsOf(heading)));
}

const relativeLinks = (page) =>
  tokensOf(page, "link", "image")
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href));

function brokenLinks(page) {
  return relativeLinks(page).filter((href) => {
    const [name, anchor] = href.split("#").map(decodeURIComponent);
    const target = name ? path.resolve(path.dirname(page), name) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
}

const pagesIn = (folder) =>
  readdirSync(path.join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".md") && !name.includes("node_modules"))
    .map((name) => `${folder}/${name}`);

test("a missing file, image or anchor counts as broken, and code does not", () => {
  const folder = writeFiles(newFolder(), {
    "a.md": "# A\n[1](b.md#the-bjson-file) [2](#a) [3](b.md#a) [4](c.md) ![5](d.png) `[6](e.md)`",
    "b.md": "## The `b.json` file",
  });
  assert.deepEqual(brokenLinks(path.join(folder, "a.md")), ["b.md#a", "c.md", "d.png"]);
});

test("every relative link and anchor resolves", () => {
  const pages = [
    "README.md",
    "CHANGELOG.md",
    ...["docs", "examples", "games", "node-harness", "runtime", "src", "tests"].flatMap(pagesIn),
  ];
  const broken = pages.flatMap((page) =>
    brokenLinks(path.join(root, page)).map((href) => `${page}: ${href}`),
  );
  assert.deepEqual(broken, []);
});

test("the README links to every page of the manual", () => {
  const linked = relativeLinks(path.join(root, "README.md"));
  assert.deepEqual(
    pagesIn("docs").filter((page) => !linked.includes(page)),
    [],
  );
});

test("every page that a comment, a message or a script names exists", () => {
  const sources = ["bench", "cmake", "node-harness", "runtime", "scripts", "src", "tests", "web"];
  const words = ["-rIoE", "docs/[a-z/-]+\\.md", "--exclude-dir=released", "--exclude-dir=frozen"];
  const found = execFileSync("grep", [...words, ...sources], { cwd: root, encoding: "utf8" });
  const mentions = found.trim().split("\n");
  assert.deepEqual(
    mentions.filter((line) => !existsSync(path.join(root, line.split(":")[1]))),
    [],
  );
});

test("the guides take under an hour to read", () => {
  const text = pagesIn("docs/guides").map((page) => readFileSync(path.join(root, page), "utf8"));
  const words = text.join(" ").split(/\s+/).length;
  assert.ok(
    words < 11_000,
    `they have ${words} words: move what is for looking up to the reference`,
  );
});
