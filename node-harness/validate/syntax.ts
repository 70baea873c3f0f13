// Questions that the rules ask of a syntax tree.

import type * as Ts from "typescript";
import type { Manifiesto, Paquete } from "../../runtime/host/contract/types.ts";
import type { Remark } from "./finding.ts";
import type { Resources } from "./resources.ts";
import { ts } from "./typescript.ts";

export interface Context {
  checker: Ts.TypeChecker;
  manifest: Manifiesto;
  resources: Resources;
  /** Only in a game that measures texts. */
  fonts: Paquete["fuentes"];
  /** False in a file that only the bot uses. */
  isGame: boolean;
}

/**
 * Is shown every node of a script outside its types. What it says is placed at that node. Asking
 * the checker for an expression's type checks it anew, so a rule first looks at its spelling.
 */
export type Rule = (node: Ts.Node, context: Context) => Remark | undefined;

/** Every node outside types and imports, in the order of the text. */
export function* nodesOf(root: Ts.Node): Generator<Ts.Node> {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const isType = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
    if (isType || ts.isInterfaceDeclaration(node) || ts.isImportDeclaration(node)) continue;
    if (!ts.isSourceFile(node)) yield node;
    const children: Ts.Node[] = [];
    ts.forEachChild(node, (child) => void children.push(child));
    for (const child of children.reverse()) pending.push(child);
  }
}

/** Asks once about each node. A question that leads back to itself gets no answer there. */
export function remembered<Subject extends Ts.Node, Answer>(
  ask: (node: Subject, checker: Ts.TypeChecker) => Answer,
): (node: Subject, checker: Ts.TypeChecker) => Answer | undefined {
  const answers = new WeakMap<Subject, Answer | undefined>();
  return (node, checker) => {
    if (!answers.has(node)) answers.set(node, undefined).set(node, ask(node, checker));
    return answers.get(node);
  };
}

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

/** The node, if it applies one of these operators. */
export function asOperation(
  node: Ts.Node,
  ...operators: string[]
): Ts.BinaryExpression | undefined {
  return ts.isBinaryExpression(node) && operators.includes(node.operatorToken.getText())
    ? node
    : undefined;
}

/** The members of a union, or else the type alone. */
export const partsOf = (type?: Ts.Type) => (type?.isUnion() ? type.types : type ? [type] : []);

/** The texts that a type lists. */
export const textsIn = (type?: Ts.Type) =>
  partsOf(type).flatMap((part) => (part.isStringLiteral() ? part.value : []));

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

export const symbolOf = remembered((node: Ts.Identifier, checker) =>
  ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node),
);

/** What the declarations alone say of a name, a member or a call, which costs next to nothing. */
export const declaredType = remembered((expression: Ts.Node, checker): Ts.Type | undefined => {
  const node = unwrapped(expression);
  if (ts.isCallExpression(node)) {
    return checker.getResolvedSignature(node)?.getReturnType().getNonNullableType();
  }
  if (node.kind === ts.SyntaxKind.ThisKeyword) return checker.getTypeAtLocation(node);
  const member = asMember(node);
  const symbol = ts.isIdentifier(node)
    ? symbolOf(node, checker)
    : member && declaredType(member.object, checker)?.getProperty(member.name);
  return symbol && checker.getTypeOfSymbol(symbol).getNonNullableType();
});

function isAmbient(declaration: Ts.Declaration): boolean {
  const isDeclared = (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) !== 0;
  return isDeclared || declaration.getSourceFile().isDeclarationFile;
}

/** The variable that a chain of members starts at, and the chain with dots. */
const spelling = remembered((node: Ts.Node, checker): [Ts.Identifier, string] | undefined => {
  if (ts.isIdentifier(node)) return isVariableUse(node) ? [node, node.text] : undefined;
  const member = asMember(node);
  const [root, owner] = (member && spelling(member.object, checker)) ?? [];
  return member && root && [root, owner === "globalThis" ? member.name : `${owner}.${member.name}`];
});

/**
 * `Math.random` for that global, however it is spelled; undefined for anything local. Looking a
 * name up is the slow part, and is not done for a path that is not `wanted`.
 */
export function globalPath(
  node: Ts.Node,
  checker: Ts.TypeChecker,
  wanted: (path: string) => boolean = () => true,
): string | undefined {
  const [root, path = ""] = spelling(node, checker) ?? [];
  if (!root || !wanted(path)) return undefined;
  return (symbolOf(root, checker)?.declarations?.every(isAmbient) ?? true) ? path : undefined;
}

export const isGlobal = (node: Ts.Node, checker: Ts.TypeChecker, name: string) =>
  globalPath(node, checker, (path) => path === name) !== undefined;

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
export const textsOf = (node: Ts.Node, checker: Ts.TypeChecker) =>
  textsIn(checker.getTypeAtLocation(node));

/** Whether the game API declares this member. */
export function isOfApi(symbol: Ts.Symbol | undefined): boolean {
  return (
    symbol?.declarations?.some((node) => node.getSourceFile().fileName.includes("/runtime/api/")) ??
    false
  );
}
