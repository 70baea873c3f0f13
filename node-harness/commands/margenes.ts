import path from "node:path";
import type { Command } from "commander";
import { words } from "../../runtime/host/words/command.ts";
import { isFolder } from "../files/files.ts";
import { marginLines } from "../playability/formats/terminal.ts";
import { examine } from "../playability/metrics/margins.ts";
import { readReport } from "../playability/read-report.ts";
import { jsonOption } from "../terminal/options.ts";
import { print, printJson } from "../terminal/output.ts";

export function define(command: Command): void {
  command
    .argument("<informe>", words().help.margenes.report)
    .addOption(jsonOption())
    .action((file: string, options: { json?: boolean }) => {
      const report = readReport(isFolder(file) ? path.join(file, "informe.json") : file);
      const margins = examine(report);
      if (options.json) printJson(margins);
      else print(marginLines(report, margins).join("\n"));
    });
}
