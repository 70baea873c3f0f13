// What is declared around a place in some code, below its top. The engine keeps only what each
// function uses, so it cannot say that a name is hidden by one that it has dropped.

import type { AnyNode, Identifier, MethodDefinition, PropertyDefinition } from "acorn";
import { fullAncestor } from "acorn-walk";

export interface Declared {
  name: Identifier;
  /** The node in which it can be named. */
  scope: AnyNode;
}

const FUNCTION = /Function|^PropertyDefinition$|^StaticBlock$/;
const BLOCK = /^(?:Block|Switch|For|ForIn|ForOf)Statement$|^StaticBlock$/;

const holds = ({ start, end }: AnyNode, offset: number) => start <= offset && offset < end;

const isMethod = (node: AnyNode) =>
  node.type === "MethodDefinition" ||
  (node.type === "Property" && (node.method || node.kind !== "init"));

function namesIn(pattern: AnyNode | null | undefined): Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ObjectPattern":
      return pattern.properties.flatMap((each) => namesIn("value" in each ? each.value : each));
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

export class Scopes {
  // Each list has a node after those within it.
  readonly #declared: Declared[] = [];
  readonly #uses: { name: string; offset: number }[] = [];
  readonly #functions: AnyNode[] = [];
  readonly #members: { member: MethodDefinition | PropertyDefinition; scope: AnyNode }[] = [];

  constructor(root: AnyNode) {
    fullAncestor(root, (node, _, path) => {
      const around = (kind: RegExp) =>
        path.findLast((each) => each !== node && kind.test(each.type));
      const declare = (scope: AnyNode | undefined, patterns: (AnyNode | null | undefined)[]) => {
        if (scope)
          this.#declared.push(...patterns.flatMap(namesIn).map((name) => ({ name, scope })));
      };
      if (node.type === "Identifier") this.#uses.push({ name: node.name, offset: node.start });
      if (node.type === "MemberExpression" && node.property.type === "PrivateIdentifier")
        this.#uses.push({ name: `#${node.property.name}`, offset: node.start });
      // For the engine, a method begins at its name.
      const parent = path.at(-2);
      const whole = parent && isMethod(parent) && "params" in node ? parent : node;
      if (FUNCTION.test(node.type)) this.#functions.push(whole);
      if ("params" in node) declare(whole, node.params);
      if (node.type === "FunctionExpression" || node.type === "ClassExpression")
        declare(node, [node.id]);
      if (node.type === "CatchClause") declare(node, [node.param]);
      if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
        declare(around(BLOCK), [node.id]);
      if (node.type === "VariableDeclaration") {
        const patterns = node.declarations.map(({ id }) => id);
        declare(around(node.kind === "var" ? FUNCTION : BLOCK), patterns);
      }
      if (node.type !== "ClassBody") return;
      for (const member of node.body) {
        if ("key" in member && member.key.type === "PrivateIdentifier")
          this.#members.push({ member, scope: node });
      }
    });
  }

  /** The innermost first. */
  declaredAt(offset: number): Declared[] {
    const all = this.#declared.filter(({ scope }) => holds(scope, offset));
    return all.sort((a, b) => b.scope.start - a.scope.start);
  }

  /** The innermost first. A class's field counts as one. */
  functionsAt(offset: number): AnyNode[] {
    return this.#functions.filter((node) => holds(node, offset));
  }

  /** Whether the function at a place has what `scope` declares: its own, and what it names. */
  keeps(offset: number, name: string, scope?: AnyNode): boolean {
    const [within] = this.functionsAt(offset);
    if (!within || (scope && scope.start >= within.start)) return true;
    return this.#uses.some((use) => use.name === name && holds(within, use.offset));
  }

  /** What `#name` is in the classes around a place. */
  privateAt(offset: number, name: string): "field" | "method" | "get" | undefined {
    for (const { member, scope } of this.#members) {
      if (!holds(scope, offset) || !("name" in member.key) || member.key.name !== name) continue;
      if (member.type === "PropertyDefinition") return "field";
      if (member.kind === "method" || member.kind === "get") return member.kind;
    }
    return undefined;
  }
}
