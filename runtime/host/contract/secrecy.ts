// What a game's script says of its secrets, before any of it has run.

import { type AnyNode, parse } from "acorn";
import { simple } from "acorn-walk";

export interface Secrecy {
  /** It calls `juego.turnos`, at its start or later. A method of its own by that name passes too. */
  hasTurns: boolean;
  /** It names `visiblePara`. */
  hidesPieces: boolean;
}

function isNamed(node: AnyNode | null | undefined, name: string): boolean {
  if (node?.type === "MemberExpression") return isNamed(node.property, name);
  if (node?.type === "Property") return isNamed(node.key, name);
  return node?.type === "Literal"
    ? node.value === name
    : node?.type === "Identifier" && node.name === name;
}

/** Code that cannot be read is taken to have both. */
export function secrecyOf(code: string): Secrecy {
  const found = { hasTurns: false, hidesPieces: false };
  try {
    simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
      CallExpression({ callee }) {
        found.hasTurns ||= callee.type === "MemberExpression" && isNamed(callee, "turnos");
      },
      MemberExpression(node) {
        found.hasTurns ||= isNamed(node.object, "juego") && isNamed(node, "turnos");
        found.hidesPieces ||= isNamed(node, "visiblePara");
      },
      VariableDeclarator({ id, init }) {
        const taken = id.type === "ObjectPattern" && isNamed(init, "juego") ? id.properties : [];
        found.hasTurns ||= taken.some((entry) => isNamed(entry, "turnos"));
      },
      Property(node) {
        found.hidesPieces ||= isNamed(node, "visiblePara");
      },
    });
    return found;
  } catch {
    return { hasTurns: true, hidesPieces: true };
  }
}
