import type { Command } from "commander";
import { words } from "../../runtime/host/words/command.ts";
import { CrossCheckJudge } from "../cross-check/judge.ts";
import { ExploreJudge } from "../explore/judge.ts";
import { checkOutputs } from "../files/outputs.ts";
import { conclude, lineWriter } from "../sweep/conclude.ts";
import { mergeReports } from "../sweep/merge.ts";
import { addOutputOptions, JUNIT_REPORT, type OutputOptions } from "../sweep/options.ts";
import type { Entry, Judge } from "../sweep/report.ts";
import { TrialJudge } from "../trial/judge.ts";

export function define(command: Command): void {
  addOutputOptions(command)
    .argument("<informe...>", words().help.unir.reports)
    .action(async (files: string[], options: OutputOptions) => {
      checkOutputs([], [options.junit, JUNIT_REPORT]);
      const { header, entries } = mergeReports(files);
      const say = lineWriter(options);
      const judge: Judge<Entry> = {
        probar: () => new TrialJudge(say),
        determinismo: () => new CrossCheckJudge(header.plan, say),
        explorar: () => new ExploreJudge(header.plan, say),
      }[header.tipo]();
      for (const entry of entries) judge.add(entry);
      await conclude(header, judge, entries, options);
    });
}
