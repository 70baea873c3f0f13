// The API's objects list no members, so whatever copies one by its keys gets nothing.

import type * as Ts from "typescript";
import { words } from "../../../runtime/host/words/command.ts";
import { warning } from "../finding.ts";
import { definitionOf, globalPath, isOfApi, type Rule, unwrapped } from "../syntax.ts";
import { ts } from "../typescript.ts";

/** The interfaces of the engine's own objects, and so all that extend them. The rest are plain. */
const UNLISTED = new Set(
  `Pieza Union Grupo Bucle Cancelable Turnos Camara Puntero Controles Espacio Reloj Juego Azar Sonido
  Niveles Mando Flujo Performance`.split(/\s+/),
);

const LISTERS =
  /^(Object\.(keys|values|entries|getOwnProperty(Names|Descriptors))|Reflect\.ownKeys)$/;

/** How far inside a value a deep copy is followed. */
const MAX_DEPTH = 4;

/** The engine's type, if a value of this type may be one of its objects. */
function unlisted(type: Ts.Type, checker: Ts.TypeChecker): Ts.Type | undefined {
  const among = (types: readonly Ts.Type[] = []) => types.find((one) => unlisted(one, checker));
  const bound = checker.getBaseConstraintOfType(type) ?? type;
  if (bound.isUnionOrIntersection()) return among(bound.types);
  if (bound.aliasSymbol?.name === "Readonly") return among(bound.aliasTypeArguments);
  const symbol = bound.getSymbol();
  if (!symbol || !(symbol.flags & ts.SymbolFlags.Interface)) return undefined;
  if (UNLISTED.has(symbol.name) && isOfApi(symbol)) return bound;
  return among(checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes()) && bound;
}

/** The types of a list's elements, or of the fields that the author declared. */
function contentsOf(type: Ts.Type, checker: Ts.TypeChecker): readonly Ts.Type[] {
  if (type.isUnion()) return type.types;
  if (!(type.flags & ts.TypeFlags.Object) || type.getProperty("toJSON")) return [];
  const indexed = checker.getIndexInfosOfType(type).map((index) => index.type);
  if (checker.isArrayLikeType(type)) return indexed;
  const isField = ({ flags, valueDeclaration: at }: Ts.Symbol) =>
    flags & ts.SymbolFlags.Property &&
    !at?.getSourceFile().isDeclarationFile &&
    !(at && ts.isPropertyDeclaration(at) && ts.isPrivateIdentifier(at.name));
  const fields = type.getProperties().filter(isField);
  return [...indexed, ...fields.map((field) => checker.getTypeOfSymbol(field))];
}

function unlistedWithin(type: Ts.Type, checker: Ts.TypeChecker): Ts.Type | undefined {
  const levels = new Map([[type, 0]]);
  for (const [outer, level] of levels) {
    const found = unlisted(outer, checker);
    if (found) return found;
    for (const inner of level < MAX_DEPTH ? contentsOf(outer, checker) : []) {
      if (!levels.has(inner)) levels.set(inner, level + (outer.isUnion() ? 0 : 1));
    }
  }
  return undefined;
}

interface Copy {
  /** As the message names it. */
  by: string;
  source: Ts.Node;
  isDeep?: boolean;
}

function takesOptions(call: Ts.CallExpression, index: number, checker: Ts.TypeChecker): boolean {
  const parameter = checker.getResolvedSignature(call)?.parameters[index];
  return parameter?.name === "opciones" && isOfApi(parameter);
}

function copyByCall(source: Ts.Expression, call: Ts.CallExpression, checker: Ts.TypeChecker) {
  const index = call.arguments.indexOf(source);
  const by = globalPath(unwrapped(call.expression), checker) ?? "";
  if (by === "Object.assign") return index > 0 ? { by, source } : undefined;
  if (index === 0 && LISTERS.test(by)) return { by, source };
  // A replacer may pick members by name.
  const replacer = call.arguments[1]?.getText() ?? "null";
  const isWhole = by === "JSON.stringify" && ["null", "undefined"].includes(replacer);
  if (index === 0 && (isWhole || by === "structuredClone")) return { by, source, isDeep: true };
  const isOptions = !ts.isObjectLiteralExpression(source) && takesOptions(call, index, checker);
  return isOptions ? { by: words().validate.asOptions, source } : undefined;
}

function copyAt(node: Ts.Node, checker: Ts.TypeChecker): Copy | undefined {
  const { parent } = node;
  if (ts.isSpreadAssignment(node)) {
    const outer = parent.parent;
    const isRest = ts.isBinaryExpression(outer) && outer.left === parent;
    return { by: '"..."', source: isRest ? outer.right : node.expression };
  }
  if (ts.isBindingElement(node) && node.dotDotDotToken && ts.isObjectBindingPattern(parent)) {
    return { by: '"..."', source: parent.parent.initializer ?? parent };
  }
  if (ts.isForInStatement(parent) && parent.expression === node) {
    return { by: "for...in", source: node };
  }
  const isArgument = ts.isCallExpression(parent) && parent.expression !== node;
  return isArgument && ts.isExpression(node) ? copyByCall(node, parent, checker) : undefined;
}

/** `{ x: otra.x, y: otra.y }` */
function example(type: Ts.Type, name: string): string {
  const fields = type.getProperties().filter(({ flags }) => flags & ts.SymbolFlags.Property);
  const keys = type.getProperty("x") ? ["x", "y"] : fields.slice(0, 2).map((field) => field.name);
  const entries = keys.map((key) => `${key}: ${name}.${key}`);
  return entries.length > 0 ? words().validate.asIn(entries.join(", ")) : "";
}

export const copyRule: Rule = (node, { checker }) => {
  const copy = copyAt(node, checker);
  if (!copy) return undefined;
  const source = unwrapped(copy.source);
  // A piece is also a `Punto`, and `const sitio: Punto = pieza` is still the piece.
  const value = definitionOf(source, checker);
  const isAlias = value && ts.getCombinedNodeFlags(value.parent) & ts.NodeFlags.Const;
  const types = [copy.source, source, isAlias ? value : source]
    .filter((one, index, all) => all.indexOf(one) === index)
    .map((one) => checker.getTypeAtLocation(one));
  const direct = types.map((type) => unlisted(type, checker)).find(Boolean);
  const found = direct ?? (copy.isDeep && types[0] && unlistedWithin(types[0], checker));
  if (!found) return undefined;
  const kind = found.getSymbol()?.name ?? "Pieza";
  const name =
    direct && /^[\w$.]{1,40}$/.test(source.getText())
      ? source.getText()
      : words().validate.someObject;
  return warning("copia-vacia", words().validate.emptyCopy(copy.by, kind, example(found, name)));
};
