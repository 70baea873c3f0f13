// From an expression as the author types it to one that the core can evaluate in the bundle.

import { type AnyNode, parse, type Expression as Syntax } from "acorn";
import { full } from "acorn-walk";
import type { Expression, Reference } from "../contract/debugging.ts";
import { explain } from "../words/debugging.ts";
import type { Names, Standpoint } from "./names.ts";
import { wrongExpression } from "./problems.ts";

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
  readonly #source: string;
  readonly #context: Context;
  readonly #names = new Map<string, Expression["names"][number]>();

  constructor(text: string, context: Context) {
    this.#source = OPENING + text;
    this.#context = context;
  }

  of(code: string): Expression {
    return { code, names: [...this.#names.values()] };
  }

  write(root: AnyNode): string {
    const edits: { start: number; end: number; text: string }[] = [];
    // It visits a node after those within it, whose edits its own then replaces.
    full(root, (node) => {
      if (node.type === "Identifier") this.#use(node.name);
      const text = this.#rewritten(node);
      if (text === undefined) return;
      while ((edits.at(-1)?.start ?? -1) >= node.start) edits.pop();
      edits.push({ start: node.start, end: node.end, text });
    });
    let code = "";
    let at = root.start;
    for (const { start, end, text } of edits) {
      code += this.#source.slice(at, start) + text;
      at = end;
    }
    return code + this.#source.slice(at, root.end);
  }

  /** The name under which a variable that is written as `module.name` is passed. */
  variableFor(node: AnyNode): string | undefined {
    if (node.type === "Identifier") return this.#use(node.name);
    const text = this.#aliasOf(node);
    if (text === undefined || !this.#context.names.isTop(text)) return undefined;
    this.#names.set(`$${text}`, [`$${text}`, [], text]);
    return `$${text}`;
  }

  #aliasOf(node: AnyNode): string | undefined {
    if (node.type !== "MemberExpression" || node.computed) return undefined;
    const { object, property } = node;
    if (object.type !== "Identifier" || property.type !== "Identifier") return undefined;
    return this.#context.names.alias(`${object.name}.${property.name}`, this.#context.file);
  }

  #rewritten(node: AnyNode): string | undefined {
    if (node.type !== "MemberExpression") return undefined;
    if (node.property.type === "PrivateIdentifier")
      return `$private(${this.write(node.object)}, "#${node.property.name}")`;
    const alias = this.#aliasOf(node);
    return alias && (this.variableFor(node) ?? `(${alias})`);
  }

  #use(name: string): string {
    const { names, file, standpoint } = this.#context;
    if (this.#names.has(name) || name === "arguments" || name === "eval") return name;
    const locals = standpoint ? names.locals(name, standpoint) : [];
    this.#names.set(name, [name, locals, names.topOf(name, file)]);
    return name;
  }
}

/** Throws `Rechazo` if it is not an expression. */
export function translate(text: string, context: Context): Expression {
  const translation = new Translation(text, context);
  return translation.of(translation.write(syntaxOf(text)));
}

/** The place that an expression names. Throws `Rechazo` if it names none. */
export function translatePlace(
  text: string,
  context: Context,
): Required<Pick<Reference, "expression" | "place">> {
  const translation = new Translation(text, context);
  let node: AnyNode = syntaxOf(text);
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
    return { place: "property", expression: within(object, key) };
  }
  if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
    const { object, property } = node.callee;
    const [key] = node.arguments;
    if (key && property.type === "Identifier" && property.name === "get")
      return { place: "entry", expression: within(object, translation.write(key)) };
  }
  throw wrongExpression(explain("expresion-sin-lugar", { expresion: text }));
}
