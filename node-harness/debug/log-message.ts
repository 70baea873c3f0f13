// An editor's log message, which has its expressions between braces.

import type { Json } from "../../runtime/host/contract/types.ts";
import type { Line } from "../../runtime/host/debugger/program.ts";
import type { Breakpoint, Session } from "../../runtime/host/debugger/session.ts";

const EXPRESSION = /\{((?:[^{}]|\{[^{}]*\})+)\}/;
/** JSON would make it `null`. */
const NAMING_UNDEFINED = '((value) => (value === undefined ? "undefined" : value))';

/** A log line that gives the list of the message's parts. Throws `Rechazo`. */
export function logLineOf(session: Session, line: Line, text: string, condition = ""): Breakpoint {
  const parts = text.split(EXPRESSION).map((part, index) => {
    if (index % 2 === 0) return JSON.stringify(part);
    // A mistake is told in the terms in which it was typed.
    session.logLine(line, part);
    return `${NAMING_UNDEFINED}((${part}))`;
  });
  return { ...session.logLine(line, `[${parts}]`, condition), text };
}

export const messageText = (parts: Json) =>
  [parts]
    .flat()
    .map((part) => (typeof part === "string" ? part : JSON.stringify(part)))
    .join("");
