// The names that a bundled module uses, which say what else it needs from the bundler.

import type { AnyNode, Program } from "acorn";
import { ancestor } from "acorn-walk";

export interface Mentions {
  globals: Set<string>;
  /** Every property that is read by name, and every text, since one may become a key. */
  members: Set<string>;
  /** Whether it has an iterator in hand anywhere, and does more than loop over it. */
  holdsIterator: boolean;
}

const ITERATOR_METHODS = ["keys", "values", "entries", "matchAll"];

const nameOf = (node: AnyNode) => (node.type === "Identifier" ? node.name : undefined);

function givesIterator(callee: AnyNode): boolean {
  if (callee.type !== "MemberExpression") return false;
  const { object, property } = callee;
  // `list[Symbol.iterator]()`
  if (property.type === "MemberExpression") return nameOf(property.property) === "iterator";
  return nameOf(object) !== "Object" && ITERATOR_METHODS.includes(nameOf(property) ?? "");
}

/** Whether `parent` only loops over the node, or takes its next value. */
function consumes(parent: AnyNode | undefined): boolean {
  switch (parent?.type) {
    case "ForOfStatement":
    case "SpreadElement":
      return true;
    case "YieldExpression":
      return parent.delegate;
    case "MemberExpression":
      return nameOf(parent.property) === "next";
    case "NewExpression":
      return ["Map", "Set"].includes(nameOf(parent.callee) ?? "");
    case "CallExpression":
      return parent.callee.type === "MemberExpression" && nameOf(parent.callee.object) === "Array";
    default:
      return false;
  }
}

export function mentionsOf(program: Program): Mentions {
  const globals = new Set<string>();
  const declared = new Set<string>();
  const members = new Set<string>();
  let holdsIterator = false;
  ancestor(program, {
    Identifier: ({ name }) => void globals.add(name),
    Pattern(node, _state, ancestors) {
      const isAssigned = ancestors.at(-2)?.type === "AssignmentExpression";
      if (node.type === "Identifier" && !isAssigned) declared.add(node.name);
      if (node.type !== "ObjectPattern") return;
      for (const entry of node.properties) {
        if (entry.type === "Property") members.add(nameOf(entry.key) ?? "");
      }
    },
    MemberExpression({ property, computed }) {
      if (!computed) members.add(nameOf(property) ?? "");
    },
    Literal({ value }) {
      if (typeof value === "string") members.add(value);
    },
    Function({ generator }) {
      holdsIterator ||= generator;
    },
    CallExpression({ callee }, _state, ancestors) {
      holdsIterator ||= givesIterator(callee) && !consumes(ancestors.at(-2) as AnyNode);
    },
  });
  // esbuild renames whatever would hide a global that is used, so a declared name is never one.
  for (const name of declared) globals.delete(name);
  if (globals.has("globalThis")) for (const name of members) globals.add(name);
  return { globals, members, holdsIterator: holdsIterator || globals.has("Iterator") };
}
