// Whether a script can call an iterator's helpers. Their names are those of arrays' methods, so the
// sign is an iterator that goes anywhere but into a loop.

import type { AnyNode, Program } from "acorn";
import { ancestor } from "acorn-walk";

/** A node, then its parent, then that one's. */
type Lineage = (AnyNode | undefined)[];

const ITERATOR_METHODS = ["keys", "values", "entries", "matchAll"];

export const nameOf = (node?: AnyNode | null) =>
  node?.type === "Identifier" ? node.name : undefined;

const isIteratorSymbol = (node: AnyNode) =>
  node.type === "MemberExpression" && nameOf(node.property) === "iterator";

function givesIterator(callee: AnyNode): boolean {
  if (callee.type !== "MemberExpression") return false;
  const isMethod = ITERATOR_METHODS.includes(nameOf(callee.property) ?? "");
  return isIteratorSymbol(callee.property) || (isMethod && nameOf(callee.object) !== "Object");
}

/** Whether a node only loops over its child, or steps it. */
function consumes(node: AnyNode | undefined): boolean {
  switch (node?.type) {
    case "ForOfStatement":
    case "SpreadElement":
      return true;
    case "YieldExpression":
      return node.delegate;
    case "MemberExpression":
      return ["next", "return", "throw"].includes(nameOf(node.property) ?? "");
    case "NewExpression":
      return ["Map", "Set"].includes(nameOf(node.callee) ?? "");
    case "CallExpression":
      return node.callee.type === "MemberExpression" && nameOf(node.callee.object) === "Array";
    default:
      return false;
  }
}

export function holdsIterator(program: Program): boolean {
  // By name and not by scope, which can only err toward yes.
  const uses = new Map<string | undefined, Lineage[]>();
  const made: Lineage[] = [];
  const generators: Lineage[] = [];
  const lineage = (ancestors: unknown[]) => ancestors.slice(-3).reverse() as Lineage;
  ancestor(program, {
    Identifier({ name }, _state, ancestors) {
      if (!uses.has(name)) uses.set(name, []);
      uses.get(name)?.push(lineage(ancestors));
    },
    Function({ generator }, _state, ancestors) {
      if (generator) generators.push(lineage(ancestors));
    },
    CallExpression({ callee }, _state, ancestors) {
      if (givesIterator(callee)) made.push(lineage(ancestors));
    },
  });

  function escapes([, parent]: Lineage): boolean {
    if (parent?.type !== "VariableDeclarator") return !consumes(parent);
    return uses.get(nameOf(parent.id))?.some(([, user]) => !consumes(user)) ?? false;
  }
  function yieldsOneThatEscapes([generator, parent]: Lineage): boolean {
    if (generator?.type !== "FunctionDeclaration") {
      return !(parent && "key" in parent && isIteratorSymbol(parent.key));
    }
    return (uses.get(nameOf(generator.id)) ?? []).some(([use, call, ...above]) => {
      if (call?.type !== "CallExpression") return true;
      const isNaming = nameOf(call.callee)?.startsWith("__name");
      return !isNaming && (call.callee !== use || escapes([call, ...above]));
    });
  }
  return made.some(escapes) || generators.some(yieldsOneThatEscapes);
}
