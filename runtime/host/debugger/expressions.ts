// From an expression as the author types it to one that the core can evaluate in the bundle.

import { type AnyNode, type MemberExpression, parse, type Expression as Syntax } from "acorn";
import { base, recursive } from "acorn-walk";
import type { Expression, Reference } from "../contract/debugging.ts";
import { explain } from "../words/debugging.ts";
import { enumObject } from "./enums.ts";
import type { Meaning, Names, Standpoint } from "./names.ts";
import { wrongExpression } from "./problems.ts";
import { Scopes } from "./scopes.ts";

/** Where an expression is read. Outside any function it has only a file, or not even that. */
export interface Context {
  names: Names;
  file?: string;
  standpoint?: Standpoint;
}

const OPENING = "(";

function syntaxOf(text: string): Syntax {
  try {
    const { body } = parse(`${OPENING}${text.replace(/;\s*$/, "")}\n)`, {
      ecmaVersion: "latest",
      checkPrivateFields: false,
      preserveParens: true,
    });
    const [only] = body;
    const whole = body.length === 1 && only?.type === "ExpressionStatement" && only.expression;
    if (whole && whole.type === "ParenthesizedExpression") return whole.expression;
    throw Object.assign(new SyntaxError(), { pos: text.indexOf(")") + OPENING.length });
  } catch (error) {
    const { pos = 0 } = error as { pos?: number };
    const columna = Math.min(text.length, pos - OPENING.length) + 1;
    throw wrongExpression(explain("expresion-mal-escrita", { expresion: text, columna }));
  }
}

/** Writes parts of one expression for the bundle, and gathers the names that they use. */
class Translation {
  readonly syntax: Syntax;
  readonly #source: string;
  readonly #context: Context;
  readonly #scopes: Scopes;
  readonly #names = new Map<string, Expression["names"][number]>();

  constructor(text: string, context: Context) {
    this.syntax = syntaxOf(text);
    this.#source = OPENING + text;
    this.#context = context;
    this.#scopes = new Scopes(this.syntax);
  }

  of(code: string): Expression {
    return { code, names: [...this.#names.values()] };
  }

  write(root: AnyNode): string {
    const edits: { start: number; end: number; text: string }[] = [];
    const visit = (node: AnyNode) => {
      const text = this.#rewritten(node);
      if (text !== undefined) edits.push({ start: node.start, end: node.end, text });
      return text !== undefined;
    };
    recursive(root, undefined, {
      Identifier: visit,
      // What is assigned to.
      ...{ VariablePattern: visit },
      MemberExpression: (node, _, next) => visit(node) || base.MemberExpression?.(node, _, next),
    });
    let code = "";
    let at = root.start;
    for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
      code += this.#source.slice(at, start) + text;
      at = end;
    }
    return code + this.#source.slice(at, root.end);
  }

  /** The name under which a variable is passed, which may be written as `module.name`. */
  variableFor(node: AnyNode): string | undefined {
    const top = this.#meaningOf(node)?.variable;
    if (node.type === "Identifier") return this.#pass(node.name, this.#localsOf(node.name), top);
    return top && this.#pass(`$${top}`, [], top);
  }

  /** Of `name` or `name.member`, unless a function, of the game or of the expression, declares it. */
  #meaningOf(node: AnyNode, ...members: string[]): Meaning | undefined {
    if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier")
      return this.#meaningOf(node.object, node.property.name, ...members);
    if (node.type !== "Identifier" || this.#declares(node)) return undefined;
    const { names, file } = this.#context;
    return this.#localsOf(node.name).length > 0
      ? undefined
      : names.meaningOf(file, node.name, ...members);
  }

  #declares({ name, start }: AnyNode & { name: string }): boolean {
    const isPlain = ({ type }: AnyNode) => type === "FunctionExpression";
    if (name === "arguments") return this.#scopes.functionsAt(start).some(isPlain);
    return (
      name === "eval" || this.#scopes.declaredAt(start).some((each) => each.name.name === name)
    );
  }

  #localsOf(name: string): string[] {
    const { names, standpoint } = this.#context;
    return standpoint ? names.locals(name, standpoint) : [];
  }

  #rewritten(node: AnyNode): string | undefined {
    if (node.type === "Identifier" && this.#declares(node)) return undefined;
    if (node.type === "Identifier" && node.name === "arguments")
      return this.#pass("$arguments", ["arguments"]);
    if (node.type === "MemberExpression" && node.property.type === "PrivateIdentifier")
      return this.#private(node, node.property.name);
    if (node.type === "MemberExpression" && !node.computed && "name" in node.property) {
      const value = this.#meaningOf(node.object)?.members?.get(node.property.name);
      if (value) return value;
    }
    const members = this.#meaningOf(node)?.members;
    const object = members && enumObject(members);
    return object ? `(${object})` : this.variableFor(node);
  }

  /** The engine keeps a private name in a variable: the key of a field, or else the function. */
  #private(member: MemberExpression, name: string): string {
    const { names, standpoint } = this.#context;
    const { kind, isKept } = (standpoint && names.privateAt(name, standpoint)) ?? {};
    const holder = this.write(member.object);
    if (kind === "method" || kind === "get") {
      if (!isKept) throw wrongExpression(explain("variable-no-capturada", { nombre: `#${name}` }));
      return `${this.#passPrivate(name)}.${kind === "get" ? "call" : "bind"}(${holder})`;
    }
    const key = this.ownKey(member);
    return key ? `this[${key}]` : `$private(${holder}, "#${name}")`;
  }

  /** The key of `this.#field` in the class around the line, whose parent may have its namesake. */
  ownKey({ object, property }: MemberExpression): string | undefined {
    if (object.type !== "ThisExpression" || property.type !== "PrivateIdentifier") return undefined;
    const { names, standpoint } = this.#context;
    const { kind, isKept } = (standpoint && names.privateAt(property.name, standpoint)) ?? {};
    const isField = isKept && kind !== "method" && kind !== "get";
    return isField ? this.#passPrivate(property.name) : undefined;
  }

  #passPrivate(name: string): string {
    return this.#pass(`$$${name}`, [`#${name}`]);
  }

  #pass(name: string, locals: string[], top = ""): string {
    this.#names.set(name, [name, locals, top]);
    return name;
  }
}

/** Throws `Rechazo` if it is not an expression. */
export function translate(text: string, context: Context): Expression {
  const translation = new Translation(text, context);
  return translation.of(translation.write(translation.syntax));
}

/** The place that an expression names. Throws `Rechazo` if it names none. */
export function translatePlace(
  text: string,
  context: Context,
): Required<Pick<Reference, "expression" | "place">> {
  const translation = new Translation(text, context);
  let node: AnyNode = translation.syntax;
  while (node.type === "ParenthesizedExpression" || node.type === "ChainExpression")
    node = node.expression;
  const within = (holder: AnyNode, key: string) =>
    translation.of(`[${translation.write(holder)}, ${key}]`);

  const variable = translation.variableFor(node);
  if (variable) return { place: "variable", expression: translation.of(variable) };
  if (node.type === "MemberExpression") {
    const { object, property, computed } = node;
    const prefix = property.type === "PrivateIdentifier" ? "#" : "";
    const isNamed = !computed && "name" in property;
    const key = isNamed
      ? JSON.stringify(prefix + property.name)
      : `(${translation.write(property)})`;
    return { place: "property", expression: within(object, translation.ownKey(node) ?? key) };
  }
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
    const { object, property } = node.callee;
    const [key] = node.arguments;
    if (key && property.type === "Identifier" && property.name === "get")
      return { place: "entry", expression: within(object, translation.write(key)) };
  }
  throw wrongExpression(explain("expresion-sin-lugar", { expresion: text }));
}
