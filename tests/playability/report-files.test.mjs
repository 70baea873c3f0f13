import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { writeReportFiles } from "../../dist/node-harness/playability/report-files.js";
import { newFolder } from "../cli/support.mjs";

test("a report replaces the four files of an earlier one", () => {
  const report = JSON.parse(readFileSync(new URL("samples/informe.json", import.meta.url)));
  const base = path.join(newFolder(), "informe");
  writeReportFiles(base, report);
  report.rows[0].id = "renamed";
  writeReportFiles(base, report);
  for (const extension of ["json", "csv", "svg", "html"])
    assert.match(readFileSync(`${base}.${extension}`, "utf8"), /renamed/);
});
