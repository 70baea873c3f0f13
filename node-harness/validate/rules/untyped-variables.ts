// The compiler gives `let a;` the union of all that was assigned to it, and compares its members in
// pairs at each branch: 460 objects take it minutes.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import { warning } from "../finding.ts";
import { nodesOf, type Rule, unwrapped } from "../syntax.ts";
import { ts } from "../typescript.ts";

const MAX_SHAPES = 64;

const unfollowed = new WeakSet<Ts.Node>();

/** `let a`, `let a = null` or `const a = []`. */
function takesItsTypeLater({ type, initializer, parent }: Ts.VariableDeclaration): boolean {
  if (type || ts.isCatchClause(parent)) return false;
  if (!initializer) return !ts.isIterationStatement(parent.parent, false);
  if (ts.isArrayLiteralExpression(initializer)) return initializer.elements.length === 0;
  return initializer.end - initializer.pos < 12 && /^(null|undefined)$/.test(initializer.getText());
}

/** The variable and the values of `a = value`, `a[i] = value` or `a.push(...values)`. */
function givenAt(node: Ts.Node): [target?: Ts.Node, values?: readonly Ts.Node[]] {
  if (ts.isBinaryExpression(node) && node.operatorToken.getText().endsWith("=")) {
    const { left, right } = node;
    return [ts.isElementAccessExpression(left) ? left.expression : left, [right]];
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
  const { expression, name } = node.expression;
  return ["push", "unshift"].includes(name.text) ? [expression, node.arguments] : [];
}

/** The keys of a literal, at any depth. */
function shapeOf(value: Ts.Node): string {
  const node = unwrapped(value);
  if (ts.isArrayLiteralExpression(node)) return `[${node.elements.map(shapeOf)}]`;
  if (ts.isConditionalExpression(node)) return shapeOf(node.whenTrue) + shapeOf(node.whenFalse);
  if (ts.isPropertyAssignment(node)) return node.name.getText() + shapeOf(node.initializer);
  if (ts.isObjectLiteralExpression(node)) return `{${node.properties.map(shapeOf)}}`;
  return ts.isObjectLiteralElement(node) ? (node.name?.getText() ?? "") : "";
}

/** Declares as `any` the variables that are given too many shapes. Call it before any checking. */
export function limitInference(file: Ts.SourceFile): void {
  const untyped: Ts.VariableDeclaration[] = [];
  // By name and not by scope, since there are no symbols yet.
  const shapes = new Map<string, Set<string>>();
  for (const node of nodesOf(file)) {
    if (ts.isVariableDeclaration(node) && takesItsTypeLater(node)) untyped.push(node);
    const [target, values = []] = givenAt(node);
    if (!target || !ts.isIdentifier(target)) continue;
    const known = shapes.get(target.text) ?? new Set();
    for (const value of values) known.add(shapeOf(value));
    shapes.set(target.text, known);
  }
  for (const declaration of untyped) {
    if ((shapes.get(declaration.name.getText())?.size ?? 0) <= MAX_SHAPES) continue;
    const type = ts.factory.createKeywordTypeNode(ts.SyntaxKind.AnyKeyword);
    Object.assign(declaration, { type: Object.assign(type, { parent: declaration }) });
    unfollowed.add(declaration.name);
  }
}

export const untypedRule: Rule = (node) =>
  unfollowed.has(node)
    ? warning("tipos", words().validate.untyped(node.getText(), MAX_SHAPES))
    : undefined;
