// Code whose result hangs on an order that its author did not choose.

import type * as Ts from "typescript";
import { warning } from "./finding.ts";
import {
  asMethodCall,
  contains,
  definitionOf,
  globalPath,
  type Rule,
  symbolOf,
  unwrapped,
} from "./syntax.ts";
import { ts } from "./typescript.ts";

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

/** A name is followed to its value at most this many times. */
const MAX_STEPS = 8;

const KEY_ORDER =
  "depende del orden de las claves, que cambia con el orden en que se escriben y pone delante las numericas. Ordenalas con .sort(), o usa una lista";

const isDraw = (node: Ts.Node, checker: Ts.TypeChecker) =>
  /^(Math\.random$|azar\.)/.test(globalPath(node, checker) ?? "");

function isSortedInPlace(name: Ts.Identifier, checker: Ts.TypeChecker): boolean {
  return contains(name.getSourceFile(), (node) => {
    const call = asMethodCall(node);
    return (
      call?.name === "sort" &&
      ts.isIdentifier(call.object) &&
      symbolOf(call.object, checker) === symbolOf(name, checker)
    );
  });
}

function isInKeyOrder(
  expression: Ts.Node | undefined,
  checker: Ts.TypeChecker,
  steps = 0,
): boolean {
  if (!expression || steps > MAX_STEPS) return false;
  const node = unwrapped(expression);
  const through = (inner?: Ts.Node) => isInKeyOrder(inner, checker, steps + 1);
  if (ts.isIdentifier(node))
    return through(definitionOf(node, checker)) && !isSortedInPlace(node, checker);
  if (ts.isArrayLiteralExpression(node)) {
    return node.elements.some(
      (element) => ts.isSpreadElement(element) && through(element.expression),
    );
  }
  if (!ts.isCallExpression(node)) return false;
  if (KEY_LISTS.includes(globalPath(node.expression, checker) ?? "")) return true;
  const call = asMethodCall(node);
  return call !== undefined && KEEP_ORDER.includes(call.name) && through(call.object);
}

/** Whether a loop's body lets the first or the last element win, or draws for each in turn. */
function decides(body: Ts.Node, checker: Ts.TypeChecker, canLeave: boolean): boolean {
  const setsVariable = (node: Ts.Node) =>
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
    ts.isIdentifier(node.left);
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
  if (globalPath(call.object, checker) === "azar") return isInKeyOrder(argument, checker);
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
    return warning(
      "orden-de-claves",
      "for...in sigue el orden de las claves, que pone delante las numericas. Usa for...of con Object.keys(objeto).sort(), o una lista",
    );
  }
  return decidesByKeyOrder(node, checker)
    ? warning("orden-de-claves", `esta decision ${KEY_ORDER}`)
    : undefined;
};

export const shuffleRule: Rule = (node, { checker }) => {
  const call = asMethodCall(node);
  const comparator = call && SORTS.includes(call.name) ? call.args[0] : undefined;
  if (!comparator) return undefined;
  const body = definitionOf(comparator, checker) ?? comparator;
  if (!contains(body, (inner) => isDraw(inner, checker))) return undefined;
  return warning(
    "mezcla-con-sort",
    "mezclar con sort sale sesgado y depende de su algoritmo. Usa azar.mezclar(lista)",
  );
};
