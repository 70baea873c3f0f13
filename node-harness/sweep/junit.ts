import junit from "junit-report-builder";
import { writeOutput } from "../files/outputs.ts";
import { JUNIT_REPORT } from "./options.ts";
import type { TestCase } from "./report.ts";

/** What XML 1.0 cannot hold, even escaped. */
const legal = (text: string) => text.replace(/[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd");

export function writeJunit(file: string, title: string, cases: TestCase[]): void {
  const report = junit.newBuilder().name(title);
  const suites = new Map<string, ReturnType<typeof report.testSuite>>();
  for (const { suite: suiteName, name, seconds, failure, tolerated } of cases) {
    const suite = suites.get(suiteName) ?? report.testSuite().name(legal(suiteName));
    suites.set(suiteName, suite);
    const test = suite.testCase().className(legal(suiteName)).name(legal(name));
    if (seconds !== undefined) test.time(Number(seconds.toFixed(3)));
    if (failure) test.failure(legal(failure.split("\n")[0] ?? "")).stacktrace(legal(failure));
    else if (tolerated) test.skipped().standardOutput(legal(tolerated));
  }
  writeOutput(file, JUNIT_REPORT, `${report.build()}\n`);
}
