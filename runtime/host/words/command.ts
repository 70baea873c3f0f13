// The words of the command and of its reports.

import * as en from "./en/command.ts";
import * as es from "./es/command.ts";
import { catalogue } from "./topic.ts";

export const { words, explain } = catalogue(es, en);

export type ReportWords = typeof es.playabilityReport;
export type PageWords = typeof es.explorationPage;
