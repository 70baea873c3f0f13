// Writes all that follows from schemas/fields, the keys of requests, and the manual's reference of the
// API. With --check it writes nothing, and fails if a committed file is not what it would write.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { joint } from "../../schemas/fields/joint.ts";
import { piece } from "../../schemas/fields/piece.ts";
import { camera, effect } from "../../schemas/fields/screen.ts";
import { apiPage } from "./api-page.ts";
import { mistakesIn } from "./check.ts";
import { structs, tables } from "./core.ts";
import { apiDeclarations, sceneTypes } from "./declarations.ts";
import { wireKeys } from "./wire.ts";

const notice = (source: string) =>
  `Written by \`npm run fields\` from ${source}. Edit those, not this.`;

const owners = [piece, joint, camera, effect];
const outputs = {
  "src/world/pieces/field_structs.hpp": structs,
  "src/world/pieces/field_tables.cpp": tables,
  "runtime/api/campos.d.ts": apiDeclarations,
  "runtime/host/contract/scene-fields.ts": sceneTypes,
};

const problems = owners.flatMap(mistakesIn);
function keep(file: string, text: string): void {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  if (process.argv.includes("--check")) problems.push(`${file} is stale. Run: npm run fields`);
  else writeFileSync(file, text);
}

for (const [file, write] of problems.length === 0 ? Object.entries(outputs) : [])
  keep(file, `// ${notice("schemas/fields")}\n${write(owners)}`);
keep("src/base/wire.hpp", `// ${notice("runtime/host/contract")}\n${wireKeys()}`);
// It comes last, since it reads the declarations that were just written.
const page = apiPage();
problems.push(...page.problems);
keep("docs/reference/api.md", `<!-- ${notice("runtime/api and runtime/kit")} -->\n\n${page.text}`);
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
