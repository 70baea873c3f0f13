import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import semver from "semver";
import { root } from "../cli/support.mjs";

const read = (name) => JSON.parse(readFileSync(path.join(root, name), "utf8"));

test("every dependency takes every Node that the package says it takes", () => {
  const ours = read("package.json").engines.node;
  const demanding = Object.entries(read("package-lock.json").packages).filter(
    ([, { dev, engines }]) => !dev && engines?.node,
  );
  assert.ok(demanding.length > 10);
  const stricter = demanding.filter(([, { engines }]) => !semver.subset(ours, engines.node));
  assert.deepEqual(
    stricter.map(([name, { engines }]) => `${name}: ${engines.node}`),
    [],
  );
});
