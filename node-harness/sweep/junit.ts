import junit from "junit-report-builder";
import { writeOutput } from "../files/outputs.ts";
import { writable } from "../markup/markup.ts";
import { JUNIT_REPORT } from "./options.ts";
import type { TestCase } from "./report.ts";

export function writeJunit(file: string, title: string, cases: TestCase[]): void {
  const report = junit.newBuilder().name(title);
  const suites = new Map<string, ReturnType<typeof report.testSuite>>();
  for (const { suite: suiteName, name, seconds, failure, tolerated } of cases) {
    const suite = suites.get(suiteName) ?? report.testSuite().name(writable(suiteName));
    suites.set(suiteName, suite);
    const test = suite.testCase().className(writable(suiteName)).name(writable(name));
    if (seconds !== undefined) test.time(Number(seconds.toFixed(3)));
    if (failure) test.failure(writable(failure.split("\n")[0] ?? "")).stacktrace(writable(failure));
    else if (tolerated) test.skipped().standardOutput(writable(tolerated));
  }
  writeOutput(file, JUNIT_REPORT, `${report.build()}\n`);
}
