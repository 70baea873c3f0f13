// esbuild keeps names by a call to its `__name` wherever a function is made, which would slow every
// closure. Only those that it renamed need one.

import type { AnyNode, CallExpression, Program } from "acorn";
import { ancestor } from "acorn-walk";
import { nameOf } from "./held-iterators.ts";

const HELPER = /^var (__name\d*) = \(target, value\) => __defProp\d*\(target, "name"/m;

/** The name that JavaScript gives an anonymous function that stands directly in `parent`. */
function nameGivenBy(parent: AnyNode): unknown {
  switch (parent.type) {
    case "VariableDeclarator":
      return nameOf(parent.id);
    case "AssignmentExpression":
    case "AssignmentPattern":
      return nameOf(parent.left);
    case "Property":
    case "PropertyDefinition":
      return parent.computed ? undefined : nameOf(parent.key);
    default:
      return undefined;
  }
}

/** The stretches of a call that can go. */
function needless(call: CallExpression, parent: AnyNode, code: string): [number, number][] {
  const [target, name] = call.arguments;
  if (!target || name?.type !== "Literal") return [];
  if (target.type === "Identifier") {
    const isSame = parent.type === "ExpressionStatement" && target.name === name.value;
    return isSame ? [[call.start, call.end]] : [];
  }
  if (target.type !== "FunctionExpression" && target.type !== "ArrowFunctionExpression") return [];
  if ((target.id?.name ?? nameGivenBy(parent)) !== name.value) return [];
  // The brackets stay: a function in brackets is still given its name.
  return [
    [call.start, call.callee.end],
    [code.lastIndexOf(",", name.start), name.end],
  ];
}

/** Blanks the calls that change nothing, so that all else stays where the source map says. */
export function withoutNeedlessNaming(code: string, program: Program): string {
  const helper = HELPER.exec(code)?.[1];
  const stretches: [number, number][] = [];
  ancestor(program, {
    CallExpression(call, _state, ancestors) {
      if (call.callee.type !== "Identifier" || call.callee.name !== helper) return;
      stretches.push(...needless(call, ancestors.at(-2) as AnyNode, code));
    },
  });
  let result = "";
  for (const [start, end] of stretches.sort((a, b) => a[0] - b[0])) {
    result += code.slice(result.length, start) + code.slice(start, end).replace(/./g, " ");
  }
  return result + code.slice(result.length);
}
