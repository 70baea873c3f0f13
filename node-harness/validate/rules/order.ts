// Code whose result hangs on an order that its author did not choose.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import { warning } from "../finding.ts";
import {
  asMethodCall,
  asOperation,
  contains,
  definitionOf,
  globalPath,
  isGlobal,
  nodesOf,
  partsOf,
  type Rule,
  remembered,
  symbolOf,
  unwrapped,
} from "../syntax.ts";
import { ts } from "../typescript.ts";

const KEY_LISTS = [
  "Object.keys",
  "Object.values",
  "Object.entries",
  "Object.getOwnPropertyNames",
  "Reflect.ownKeys",
];
const KEEP_ORDER = ["map", "filter", "flatMap", "flat", "slice", "concat", "reverse", "toReversed"];
const PICK_BY_ORDER = [
  "find",
  "findLast",
  "findIndex",
  "findLastIndex",
  "indexOf",
  "at",
  "shift",
  "pop",
];
const VISIT_IN_ORDER = ["forEach", "map", "flatMap", "filter", "reduce"];
const SORTS = ["sort", "toSorted"];

const isDraw = (node: Ts.Node, checker: Ts.TypeChecker) =>
  /^(Math\.random$|azar\.)/.test(globalPath(node, checker) ?? "");

/** The variable that this node sorts in place, or whose keys it may add to or take from. */
function changedBy(node: Ts.Node, checker: Ts.TypeChecker): Ts.Node | undefined {
  const call = asMethodCall(node);
  if (call?.name === "sort") return call.object;
  if (call && isGlobal(call.object, checker, "Object") && /^(assign|define)/.test(call.name))
    return call.args[0];
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return undefined;
  const { parent } = node;
  const isAssigned = asOperation(parent, "=", "??=", "||=")?.left === node;
  return isAssigned || ts.isDeleteExpression(parent) ? node.expression : undefined;
}

const changedIn = remembered((file: Ts.SourceFile, checker) => {
  const names = [...nodesOf(file)].flatMap((node) => changedBy(node, checker) ?? []);
  return new Set(names.filter(ts.isIdentifier).map((name) => symbolOf(name, checker)));
});

/** What a name starts as, unless its file changes the order of that. Any other node is itself. */
function settled(node: Ts.Node, checker: Ts.TypeChecker): Ts.Node | undefined {
  if (!ts.isIdentifier(node)) return node;
  const value = definitionOf(node, checker);
  const isChanged =
    value && changedIn(value.getSourceFile(), checker)?.has(symbolOf(node, checker));
  return isChanged ? undefined : value;
}

/** The object in the order of whose keys this list is. */
const keyedBy = remembered((expression: Ts.Node, checker): Ts.Node | undefined => {
  const node = unwrapped(expression);
  const through = (inner?: Ts.Node) => inner && keyedBy(inner, checker);
  if (ts.isIdentifier(node)) return through(settled(node, checker));
  if (ts.isArrayLiteralExpression(node)) {
    const spread = node.elements.filter(ts.isSpreadElement);
    return spread.map((element) => through(element.expression)).find(Boolean);
  }
  if (!ts.isCallExpression(node)) return undefined;
  if (KEY_LISTS.includes(globalPath(node.expression, checker) ?? "")) return node.arguments[0];
  const call = asMethodCall(node);
  return call && KEEP_ORDER.includes(call.name) ? through(call.object) : undefined;
});

const isInKeyOrder = (list: Ts.Node | undefined, checker: Ts.TypeChecker) =>
  list !== undefined && keyedBy(list, checker) !== undefined;

/** Whether its keys are all written in the source, as the elements of a list would be. */
function hasWrittenKeys(object: Ts.Node, checker: Ts.TypeChecker): boolean {
  const value = settled(unwrapped(object), checker);
  if (value && ts.isObjectLiteralExpression(value) && value.properties.length > 0) {
    if (value.properties.every(({ name }) => name && !ts.isComputedPropertyName(name))) return true;
  }
  const type = checker.getTypeAtLocation(object).getNonNullableType();
  return partsOf(type).every(
    (part) => part.getProperties().length > 0 && checker.getIndexInfosOfType(part).length === 0,
  );
}

/** Whether a loop's body lets the first or the last element win, or draws for each in turn. */
function decides(body: Ts.Node, checker: Ts.TypeChecker, canLeave: boolean): boolean {
  const setsVariable = (node: Ts.Node) =>
    asOperation(node, "=")?.left.kind === ts.SyntaxKind.Identifier;
  const leaves = (node: Ts.Node): boolean =>
    ts.isReturnStatement(node) ||
    (ts.isBreakStatement(node) && !ts.isCaseOrDefaultClause(node.parent)) ||
    (!ts.isFunctionLike(node) && (ts.forEachChild(node, leaves) ?? false));
  return (
    (canLeave && leaves(body)) ||
    contains(
      body,
      (node) =>
        isDraw(node, checker) ||
        (ts.isIfStatement(node) && contains(node.thenStatement, setsVariable)),
    )
  );
}

function callDecides(node: Ts.Node, checker: Ts.TypeChecker): boolean {
  const call = asMethodCall(node);
  if (!call) return false;
  const [argument] = call.args;
  if (isGlobal(call.object, checker, "azar")) {
    // A draw is as fair in any order, so only one that the match itself arranges is a surprise.
    const object = argument && keyedBy(argument, checker);
    return object !== undefined && !hasWrittenKeys(object, checker);
  }
  if (PICK_BY_ORDER.includes(call.name)) return isInKeyOrder(call.object, checker);
  if (!argument || !VISIT_IN_ORDER.includes(call.name) || !isInKeyOrder(call.object, checker))
    return false;
  // `reduce((best, next) => next > best ? next : best)` breaks ties by order.
  const keepsOne = call.name === "reduce" && contains(argument, ts.isConditionalExpression);
  return keepsOne || decides(argument, checker, false);
}

function decidesByKeyOrder(node: Ts.Node, checker: Ts.TypeChecker): boolean {
  if (ts.isForOfStatement(node))
    return isInKeyOrder(node.expression, checker) && decides(node.statement, checker, true);
  if (ts.isElementAccessExpression(node)) return isInKeyOrder(node.expression, checker);
  if (ts.isVariableDeclaration(node))
    return ts.isArrayBindingPattern(node.name) && isInKeyOrder(node.initializer, checker);
  return callDecides(node, checker);
}

export const keyOrderRule: Rule = (node, { checker }) => {
  if (ts.isForInStatement(node)) {
    return warning("orden-de-claves", words().validate.forIn);
  }
  return decidesByKeyOrder(node, checker)
    ? warning("orden-de-claves", words().validate.keyOrder)
    : undefined;
};

export const shuffleRule: Rule = (node, { checker }) => {
  const call = asMethodCall(node);
  const comparator = call && SORTS.includes(call.name) ? call.args[0] : undefined;
  if (!comparator) return undefined;
  const body = definitionOf(comparator, checker) ?? comparator;
  if (!contains(body, (inner) => isDraw(inner, checker))) return undefined;
  return warning("mezcla-con-sort", words().validate.sortShuffle);
};
