// Code that nests deeper than a match can compile. The type checker would take minutes over it.

import type * as Ts from "typescript";
import { limit } from "../../../runtime/host/contract/limits.ts";
import { words } from "../../../runtime/host/words/command.ts";
import { error, type Remark } from "../finding.ts";
import { nodesOf } from "../syntax.ts";
import { ts } from "../typescript.ts";

/** No more than the room counts (docs/reference/language.md), so that no game that plays is refused. */
function levelsOf(node: Ts.Node): number {
  if (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) return 3;
  const isArgument = ts.isCallExpression(node.parent) && node.parent.expression !== node;
  const nests = ts.isIfStatement(node) || ts.isIterationStatement(node, false);
  return isArgument || nests || ts.isFunctionLike(node) ? 1 : 0;
}

export function tooDeep(file: Ts.SourceFile): { offset: number; remark: Remark }[] {
  const levels = new Map<Ts.Node, number>();
  for (const node of nodesOf(file)) {
    const level = (levels.get(node.parent) ?? 0) + levelsOf(node);
    levels.set(node, level);
    if (level <= limit("call_depth")) continue;
    const why = words().validate.tooDeep(limit("call_depth"));
    return [{ offset: node.getStart(), remark: error("sintaxis", why) }];
  }
  return [];
}
