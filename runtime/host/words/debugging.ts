// The words of the debugger, which the preview can hold without the command's.

import { debugging as en } from "./en/debugging.ts";
import { debugging as es } from "./es/debugging.ts";
import { catalogue } from "./topic.ts";

export const { words, explain } = catalogue({ debugging: es }, { debugging: en });
