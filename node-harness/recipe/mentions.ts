// The names that a bundled module uses, which say what else it needs from the bundler.

import type { AnyNode, Program } from "acorn";
import { ancestor } from "acorn-walk";
import type { Uso } from "../../runtime/host/contract/types.ts";
import { usesOf } from "../../runtime/host/contract/uses.ts";
import { holdsIterator, nameOf } from "./held-iterators.ts";

export interface Mentions {
  globals: Set<string>;
  /** Every property that is read by name, and every text, since one may become a key. */
  members: Set<string>;
  /** What it declares outside any function. */
  outermost: Set<string>;
  holdsIterator: boolean;
  uses: Uso[];
}

const isFunction = ({ type }: { type: string }) => type.includes("Function");

export function mentionsOf(program: Program): Mentions {
  const globals = new Set<string>();
  const members = new Set<string>();
  const declared = new Set<string>();
  const outermost = new Set<string>();
  ancestor(program, {
    Identifier: ({ name }) => void globals.add(name),
    Pattern(node, _state, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (node.type === "ObjectPattern") {
        for (const entry of node.properties) {
          if (entry.type === "Property") members.add(nameOf(entry.key) ?? "");
        }
      } else if (node.type === "Identifier" && parent.type !== "AssignmentExpression") {
        declared.add(node.name);
        const namesFunction = parent.type === "FunctionDeclaration" && parent.id === node;
        if (!ancestors.slice(0, namesFunction ? -2 : -1).some(isFunction)) outermost.add(node.name);
      }
    },
    MemberExpression({ property, computed }) {
      if (!computed) members.add(nameOf(property) ?? "");
    },
    Literal({ value }) {
      if (typeof value === "string") members.add(value);
    },
  });
  // esbuild renames whatever would hide a global that is used, so a declared name is never one.
  for (const name of declared) globals.delete(name);
  if (globals.has("globalThis")) for (const name of members) globals.add(name);
  return {
    globals,
    members,
    outermost,
    holdsIterator: globals.has("Iterator") || holdsIterator(program),
    uses: usesOf(program),
  };
}
