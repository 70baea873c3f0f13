// npm's `prepare` hook. It is the only one that runs when another project installs this one from
// git, so it must build then. It also runs on `npm ci` and `npm pack` in the checkout, where the
// first needs no build and the second has had its `prepack`.

import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";

const root = path.dirname(import.meta.dirname);
const project = process.env.npm_config_local_prefix ?? root;

if (realpathSync(project) !== root) {
  const build = spawnSync("bash", ["scripts/build-package.sh"], { cwd: root, stdio: "inherit" });
  if (build.error) console.error("error: building greengames needs Bash. Install its .tgz file");
  process.exitCode = build.status ?? 1;
}
