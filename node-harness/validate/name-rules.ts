// Names in scripts that must exist elsewhere: files of `recursos/`, controls and settings.

import type * as Ts from "typescript";
import { suggestion } from "../errors/suggest.ts";
import { error, type Remark, warning } from "./finding.ts";
import { kindOf, type ResourceKind } from "./resources.ts";
import { apiMethodTaking, asMember, isOfApi, type Rule, textsOf } from "./syntax.ts";
import { ts } from "./typescript.ts";

const RESOURCE_USES = new Map<string | undefined, ResourceKind>([
  ["imagen", "imagen"],
  ["fuente", "fuente"],
  ["tocar", "sonido"],
  ["musica", "sonido"],
]);

const ACTION_USES = ["mantenida", "pulsada", "soltada", "mantener", "soltar", "pulsar", "accion"];

/** The API's property or option that this node is the value of. */
function apiPropertyGiven(node: Ts.Node, checker: Ts.TypeChecker): string | undefined {
  const { parent } = node;
  let symbol: Ts.Symbol | undefined;
  if (
    ts.isPropertyAssignment(parent) &&
    parent.initializer === node &&
    ts.isIdentifier(parent.name)
  ) {
    symbol = checker
      .getContextualType(parent.parent)
      ?.getNonNullableType()
      .getProperty(parent.name.text);
  } else if (
    ts.isBinaryExpression(parent) &&
    parent.right === node &&
    parent.operatorToken.kind === ts.SyntaxKind.EqualsToken
  ) {
    symbol = checker.getSymbolAtLocation(parent.left);
  }
  return isOfApi(symbol) ? symbol?.name : undefined;
}

const apiUseOf = (node: Ts.Node, checker: Ts.TypeChecker) =>
  apiMethodTaking(node, checker) ?? apiPropertyGiven(node, checker);

const firstOf = (remarks: (Remark | undefined)[]) => remarks.find(Boolean);

export const resourceRule: Rule = (node, { checker, resources }) => {
  const kind = RESOURCE_USES.get(apiUseOf(node, checker));
  if (kind) return firstOf(textsOf(node, checker).map((name) => resources.check(name, kind)));

  // A file name on its way to the API through a table or a helper, which may add a folder to it.
  if (!ts.isStringLiteralLike(node) || !/^[^.\s/]\S*$/.test(node.text)) return undefined;
  const isJoined =
    ts.isBinaryExpression(node.parent) &&
    node.parent.operatorToken.kind === ts.SyntaxKind.PlusToken;
  const isJudged =
    ts.isConditionalExpression(node.parent) && RESOURCE_USES.has(apiUseOf(node.parent, checker));
  const likely = kindOf(node.text);
  if (!likely || isJoined || isJudged || resources.hasEnding(node.text)) return undefined;
  const remark = resources.check(node.text, likely);
  return remark && warning(remark.regla, remark.mensaje);
};

export const controlRule: Rule = (node, { checker, manifest }) => {
  const use = apiUseOf(node, checker) ?? "";
  const isAxis = use === "eje";
  if (!isAxis && !ACTION_USES.includes(use)) return undefined;
  const known = Object.entries(manifest.controles).flatMap(([name, { eje }]) =>
    Boolean(eje) === isAxis ? name : [],
  );
  const missing = textsOf(node, checker).find((name) => name !== "" && !known.includes(name));
  if (missing === undefined) return undefined;
  const what = isAxis ? "el eje" : "la accion";
  return error(
    "controles",
    `${what} "${missing}" no esta en los controles de juego.json${suggestion(missing, known)}`,
  );
};

export const settingRule: Rule = (node, { checker }) => {
  const member = asMember(node);
  const type = member && checker.getTypeAtLocation(member.object);
  if (type?.symbol?.name !== "Ajustes" || !isOfApi(type.symbol) || !member) return undefined;
  if (checker.getPropertyOfType(type, member.name)) return undefined;
  // With a default beside it, the author knows that it may be missing.
  const hasDefault = ts.isBindingElement(node)
    ? node.initializer !== undefined
    : ts.isBinaryExpression(node.parent) &&
      node.parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken;
  if (hasDefault) return undefined;
  const known = type.getProperties().map(({ name }) => name);
  return warning(
    "ajustes",
    `"${member.name}" no esta en los ajustes de juego.json${suggestion(member.name, known)}`,
  );
};
