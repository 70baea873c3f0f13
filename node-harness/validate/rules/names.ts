// Names in scripts that must exist elsewhere: files of `recursos/`, controls and settings.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import { error, type Remark, warning } from "../finding.ts";
import { kindOf, type ResourceKind } from "../resources.ts";
import { asMember, asOperation, declaredType, isOfApi, type Rule, textsOf } from "../syntax.ts";
import { ts } from "../typescript.ts";

const RESOURCE_USES: Record<string, ResourceKind> = {
  imagen: "imagen",
  fuente: "fuente",
  tocar: "sonido",
  musica: "sonido",
  bucle: "sonido",
};

const CONTROL_USES = [
  "eje",
  "mantenida",
  "pulsada",
  "soltada",
  "mantener",
  "soltar",
  "pulsar",
  "accion",
];

/** The method that takes this node first, or the property that it is given to. */
function receiverOf(node: Ts.Node): Ts.Node | undefined {
  const { parent } = node;
  if (ts.isCallExpression(parent) && parent.arguments[0] === node) return parent.expression;
  if (ts.isPropertyAssignment(parent) && parent.initializer === node) return parent.name;
  const assignment = asOperation(parent, "=");
  return assignment?.right === node ? assignment.left : undefined;
}

/** Which of these methods, properties or options of the API is given this node. */
export function apiUseOf(node: Ts.Node, checker: Ts.TypeChecker, uses: readonly string[]) {
  const receiver = receiverOf(node);
  if (!receiver) return undefined;
  const name = ts.isIdentifier(receiver) ? receiver.text : asMember(receiver)?.name;
  if (name === undefined || !uses.includes(name)) return undefined;
  const symbol = ts.isPropertyAssignment(node.parent)
    ? checker.getContextualType(node.parent.parent)?.getNonNullableType().getProperty(name)
    : checker.getSymbolAtLocation(receiver);
  return isOfApi(symbol) ? name : undefined;
}

const resourceUseOf = (node: Ts.Node, checker: Ts.TypeChecker) =>
  RESOURCE_USES[apiUseOf(node, checker, Object.keys(RESOURCE_USES)) ?? ""];

const firstOf = (remarks: (Remark | undefined)[]) =>
  remarks.find((remark) => remark?.gravedad === "error") ?? remarks.find(Boolean);

export const resourceRule: Rule = (node, { checker, resources }) => {
  const kind = resourceUseOf(node, checker);
  if (kind) return firstOf(textsOf(node, checker).map((name) => resources.check(name, kind)));

  // A file name on its way to the API through a table or a helper, which may add a folder to it.
  if (!ts.isStringLiteralLike(node) || !/^[^.\s/]\S*$/.test(node.text)) return undefined;
  const isJoined = asOperation(node.parent, "+");
  const isJudged = ts.isConditionalExpression(node.parent) && resourceUseOf(node.parent, checker);
  const likely = kindOf(node.text);
  if (!likely || isJoined || isJudged || resources.hasEnding(node.text)) return undefined;
  const remark = resources.check(node.text, likely);
  return remark && warning(remark.regla, remark.mensaje);
};

export const controlRule: Rule = (node, { checker, manifest }) => {
  const said = words().validate;
  const use = apiUseOf(node, checker, CONTROL_USES);
  if (!use) return undefined;
  const isAxis = use === "eje";
  const known = Object.entries(manifest.controles).flatMap(([name, { eje }]) =>
    Boolean(eje) === isAxis ? name : [],
  );
  const missing = textsOf(node, checker).find((name) => name !== "" && !known.includes(name));
  if (missing === undefined) return undefined;
  const what = isAxis ? said.axis : said.action;
  return error(
    "controles",
    said.unknownControl(what, missing, words().common.suggestion(missing, known)),
  );
};

export const settingRule: Rule = (node, { checker }) => {
  const member = asMember(node);
  const type = member && declaredType(member.object, checker);
  if (type?.symbol?.name !== "Ajustes" || !isOfApi(type.symbol) || !member) return undefined;
  if (checker.getPropertyOfType(type, member.name)) return undefined;
  // With a default beside it, the author knows that it may be missing.
  const hasDefault = ts.isBindingElement(node) ? node.initializer : asOperation(node.parent, "??");
  if (hasDefault) return undefined;
  const known = type.getProperties().map(({ name }) => name);
  return warning(
    "ajustes",
    words().validate.unknownSetting(member.name, words().common.suggestion(member.name, known)),
  );
};
