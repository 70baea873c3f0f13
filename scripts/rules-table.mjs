// Writes the table of docs/reference/rules.md from schemas/editions.json. With --check, it only
// compares.

import { readFileSync, writeFileSync } from "node:fs";

const file = new URL("../docs/reference/rules.md", import.meta.url);
const TABLE = /^\| From rules \|.*\n(\|.*\n)*/m;

/** @type {{ switches: { name: string, since: number, reason: string }[] }} */
const { switches } = JSON.parse(
  readFileSync(new URL("../schemas/editions.json", import.meta.url), "utf8"),
);
const rows = switches.map(
  ({ name, since, reason }) => `| ${since} | \`${name}\` | ${reason.replaceAll("|", "\\|")} |\n`,
);
const table = `| From rules | Switch | Difference |\n|---|---|---|\n${rows.join("")}`;
const page = readFileSync(file, "utf8");

if (!process.argv.includes("--check")) {
  writeFileSync(
    file,
    page.replace(TABLE, () => table),
  );
} else if (TABLE.exec(page)?.[0] !== table) {
  console.error(
    "docs/reference/rules.md does not match schemas/editions.json. Run: npm run rules-table",
  );
  process.exitCode = 1;
}
