// What the room lacks of the standard, other than globals.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import { error } from "../finding.ts";
import { type Context, globalPath, isGlobal, type Rule } from "../syntax.ts";
import { ts } from "../typescript.ts";
import { absenceText, byName } from "./globals.ts";

const OF_BUFFERS = "resize resizable maxByteLength transfer transferToFixedLength detached";

/** Members that the room lacks, and what to use instead. */
export const ABSENT_MEMBERS = byName({
  newBuffer: OF_BUFFERS.replace(/\w+/g, "ArrayBuffer.prototype.$&"),
  flag: "RegExp.prototype.unicodeSets",
  getTime: "Date.prototype.toTemporalInstant",
});

const ABSENT_NAMES = new Set([...ABSENT_MEMBERS.keys()].map((path) => path.split(".").at(-1)));

/** `Set` for a `Set<number>` or a `ReadonlySet`, and `Iterator` for any kind of one. */
function ownerOf(object: Ts.Expression, checker: Ts.TypeChecker): string | undefined {
  const type = checker.getTypeAtLocation(object).getSymbol()?.name ?? "";
  if (/Constructor$|^(Math|JSON|Console)$/.test(type)) return globalPath(object, checker);
  return `${/Iterator|^Generator$/.test(type) ? "Iterator" : type.replace(/^Readonly/, "")}.prototype`;
}

/** What to say if this is the name of a standard member that the room lacks. */
export function missingMember(node: Ts.Node, { checker }: Context): string | undefined {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return undefined;
  const member = parent.name.text;
  if (!ABSENT_NAMES.has(member)) return undefined;
  const instead = ABSENT_MEMBERS.get(`${ownerOf(parent.expression, checker)}.${member}`);
  return instead && absenceText(member, instead);
}

function patternLack(source: string, flags: string): string | undefined {
  const said = words().validate;
  if (flags.includes("v")) return said.setsFlag;
  const groups = source.replace(/\\./gs, "_").replace(/\[[^\]]*\]/g, "_");
  if (/\(\?[ims-]+:/.test(groups)) {
    return said.modifiers;
  }
  const names: string[] = groups.match(/(?<=\(\?<)[^=!>][^>]*/g) ?? [];
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  return twice && said.groupTwice(twice);
}

/** A pattern and its flags, written as a literal or as texts. */
function patternAt(node: Ts.Node, checker: Ts.TypeChecker): (string | undefined)[] {
  if (ts.isRegularExpressionLiteral(node))
    return /^\/(.*)\/(\w*)$/s.exec(node.text)?.slice(1) ?? [];
  const isCall = ts.isNewExpression(node) || ts.isCallExpression(node);
  if (!isCall || !isGlobal(node.expression, checker, "RegExp")) return [];
  return (
    node.arguments?.map((text) => (ts.isStringLiteralLike(text) ? text.text : undefined)) ?? []
  );
}

export const patternRule: Rule = (node, { checker }) => {
  const [source = "", flags = ""] = patternAt(node, checker);
  const lack = patternLack(source, flags);
  return lack ? error("no-existe", lack) : undefined;
};
