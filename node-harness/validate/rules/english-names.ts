// English names where the API has Spanish ones.

import type * as Ts from "typescript";
import {
  globalInSpanish,
  inSpanish,
  meaningsOf,
} from "../../../runtime/host/contract/english-names.ts";
import { asOperation, globalPath, isOfApi, partsOf, symbolOf, textsIn } from "../syntax.ts";
import { ts } from "../typescript.ts";

const isEnglish = (word: string) => meaningsOf(word).length > 0;

function amongMembers(word: string, type: Ts.Type | undefined): string | undefined {
  const members = partsOf(type).flatMap((part) => part.getProperties());
  if (members.some(({ name }) => name === word)) return undefined;
  return inSpanish(
    word,
    members.filter(isOfApi).map(({ name }) => name),
  );
}

function amongTexts(value: Ts.Node, checker: Ts.TypeChecker) {
  if (!ts.isStringLiteralLike(value) || !isEnglish(value.text)) return undefined;
  const texts = textsIn(checker.getContextualType(value));
  const meant = texts.includes(value.text) ? undefined : inSpanish(value.text, texts);
  return meant === undefined ? undefined : { word: value.text, meant };
}

function meaningOf(name: Ts.Identifier, checker: Ts.TypeChecker): string | undefined {
  const { parent, text } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) {
    return amongMembers(text, checker.getTypeAtLocation(parent.expression));
  }
  if (ts.isObjectLiteralElement(parent) && parent.name === name) {
    const object = parent.parent;
    if (!ts.isObjectLiteralExpression(object)) return undefined;
    return amongMembers(text, checker.getContextualType(object));
  }
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) {
    return amongMembers(text, checker.getTypeAtLocation(parent.parent));
  }
  const isUndeclared = globalPath(name, checker) && !symbolOf(name, checker)?.declarations;
  return isUndeclared ? globalInSpanish(text) : undefined;
}

/** The English word at the node where the compiler would complain of it, and what it means. */
export function englishName(
  node: Ts.Node,
  checker: Ts.TypeChecker,
): { word: string; meant: string } | undefined {
  const { parent } = node;
  const assignment = asOperation(parent, "=");
  const value = assignment?.left === node && amongTexts(assignment.right, checker);
  if (value) return value;
  if (!ts.isIdentifier(node)) return undefined;
  const meant = isEnglish(node.text) && meaningOf(node, checker);
  if (meant) return { word: node.text, meant };
  if (!ts.isPropertyAssignment(parent) || parent.name !== node) return undefined;
  return amongTexts(parent.initializer, checker);
}
