// Questions that the rules ask of a syntax tree.

import type * as Ts from "typescript";
import type { Manifiesto } from "../../runtime/host/contract/types.ts";
import type { Remark } from "./finding.ts";
import type { Resources } from "./resources.ts";
import { ts } from "./typescript.ts";

export interface Context {
  checker: Ts.TypeChecker;
  manifest: Manifiesto;
  resources: Resources;
  /** False in a file that only the bot uses. */
  isGame: boolean;
}

/** Is shown every node of a script outside its types. What it says is placed at that node. */
export type Rule = (node: Ts.Node, context: Context) => Remark | undefined;

function isWrapper(node: Ts.Node): node is Ts.Node & { expression: Ts.Expression } {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node)
  );
}

/** The expression inside any parentheses and casts. */
export function unwrapped(node: Ts.Node): Ts.Node {
  return isWrapper(node) ? unwrapped(node.expression) : node;
}

/** The expression with all its parentheses and casts. */
export function wrapped(node: Ts.Node): Ts.Node {
  return isWrapper(node.parent) ? wrapped(node.parent) : node;
}

/** `a.b`, `a["b"]`, or the `b` of `const { b } = a`. */
export function asMember(node: Ts.Node): { object: Ts.Node; name: string } | undefined {
  if (ts.isPropertyAccessExpression(node))
    return { object: unwrapped(node.expression), name: node.name.text };
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return { object: unwrapped(node.expression), name: node.argumentExpression.text };
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
    const { initializer } = node.parent.parent;
    const key = node.propertyName ?? node.name;
    if (initializer && ts.isIdentifier(key))
      return { object: unwrapped(initializer), name: key.text };
  }
  return undefined;
}

/** `object.name(...args)` */
export function asMethodCall(node: Ts.Node) {
  if (!ts.isCallExpression(node)) return undefined;
  const member = asMember(unwrapped(node.expression));
  return member && { ...member, args: node.arguments };
}

/** As opposed to the name of a property, a label or something being declared. */
function isVariableUse(node: Ts.Identifier): boolean {
  const parent = node.parent as Ts.Node &
    Partial<Record<"name" | "propertyName" | "label", Ts.Node>>;
  return (
    ts.isShorthandPropertyAssignment(parent) ||
    ![parent.name, parent.propertyName, parent.label].includes(node)
  );
}

export function symbolOf(node: Ts.Identifier, checker: Ts.TypeChecker): Ts.Symbol | undefined {
  return ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
}

function isAmbient(declaration: Ts.Declaration): boolean {
  const isDeclared = (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) !== 0;
  return isDeclared || declaration.getSourceFile().isDeclarationFile;
}

/** `Math.random` for that global, however it is spelled; undefined for anything local. */
export function globalPath(node: Ts.Node, checker: Ts.TypeChecker): string | undefined {
  if (ts.isIdentifier(node)) {
    if (!isVariableUse(node)) return undefined;
    const isGlobal = symbolOf(node, checker)?.declarations?.every(isAmbient) ?? true;
    return isGlobal ? node.text : undefined;
  }
  const member = asMember(node);
  const owner = member && globalPath(member.object, checker);
  if (!owner) return undefined;
  return owner === "globalThis" ? member.name : `${owner}.${member.name}`;
}

/** The function that a name declares or the value that it starts with, if this file says. */
export function definitionOf(node: Ts.Node, checker: Ts.TypeChecker): Ts.Node | undefined {
  const declaration = ts.isIdentifier(node) ? symbolOf(node, checker)?.valueDeclaration : undefined;
  if (declaration && ts.isFunctionDeclaration(declaration)) return declaration;
  const value =
    declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return value && unwrapped(value);
}

export function contains(node: Ts.Node, test: (node: Ts.Node) => boolean): boolean {
  return test(node) || (ts.forEachChild(node, (child) => contains(child, test)) ?? false);
}

/** The texts that an expression can be, if its type lists them. */
export function textsOf(node: Ts.Node, checker: Ts.TypeChecker): string[] {
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).flatMap((part) =>
    part.isStringLiteral() ? part.value : [],
  );
}

/** Whether the game API declares this member. */
export function isOfApi(symbol: Ts.Symbol | undefined): boolean {
  return (
    symbol?.declarations?.some((node) => node.getSourceFile().fileName.includes("/runtime/api/")) ??
    false
  );
}

/** The name of the API's method that has this node as its first argument. */
export function apiMethodTaking(node: Ts.Node, checker: Ts.TypeChecker): string | undefined {
  const call = node.parent;
  if (!ts.isCallExpression(call) || call.arguments[0] !== node) return undefined;
  return isOfApi(checker.getSymbolAtLocation(call.expression))
    ? asMember(call.expression)?.name
    : undefined;
}
