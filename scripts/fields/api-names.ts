// Every name that a game can use, read from the declarations of the API and from the kit.

import ts from "typescript";

/** One form of a name. A function with overloads has several. */
export interface Form {
  signature: string;
  hover: string;
}

export interface Name {
  name: string;
  /** A file and a line, for a complaint. */
  place: string;
  forms: Form[];
  /** The global of this type, such as `mundo`. */
  global?: string;
  /** What it extends. */
  bases: string[];
  members: Name[];
}

export interface Module {
  file: string;
  /** The comment that heads the file. */
  introduction: string;
  names: Name[];
}

/** It adds to interfaces of many subjects, so its names go with the file that uses them. */
const FIELDS = "runtime/api/campos.d.ts";

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

function hoverOf(declaration: ts.Node): string {
  const comment = ts.getJSDocCommentsAndTags(declaration).findLast(ts.isJSDoc)?.comment;
  return oneLine(ts.getTextOfJSDocComment(comment) ?? "");
}

/** The declaration as it is written, without its body and the words that say nothing to a caller. */
function signatureOf(declaration: ts.Declaration): string {
  if (ts.isInterfaceDeclaration(declaration) || ts.isClassDeclaration(declaration)) return "";
  const { body } = declaration as ts.FunctionLikeDeclaration;
  const { text } = declaration.getSourceFile();
  return oneLine(text.slice(declaration.getStart(), body?.pos ?? declaration.end))
    .replace(/^(?:(?:export|declare|async|function) )+|;$/g, "")
    .replace(/^get (\w+)\(\)/, (_, name) => (hasSetter(declaration) ? name : `readonly ${name}`))
    .replace(/^set (\w+)\(\w+: (.*)\)/, "$1 = $2")
    .replace(/(?<=\() |,? (?=\))|(?<=[:=] )\| /g, "");
}

function hasSetter(getter: ts.Declaration): boolean {
  const name = ts.getNameOfDeclaration(getter)?.getText();
  const { members } = getter.parent as ts.InterfaceDeclaration;
  return members.some((member) => ts.isSetAccessor(member) && member.name.getText() === name);
}

const isInFields = (node: ts.Node) => node.getSourceFile().fileName === FIELDS;

function nameOf(symbol: ts.Symbol): Name {
  const all = symbol.declarations ?? [];
  // A function with overloads is called only through those, and not through its body's own head.
  const declarations = all
    .filter((one) => all.length === 1 || !(ts.isFunctionDeclaration(one) && one.body))
    .sort((a, b) => Number(isInFields(a)) - Number(isInFields(b)));
  const [first] = declarations;
  if (!first) throw new Error(`${symbol.name} has no declaration`);
  const file = first.getSourceFile();
  const members = [...(symbol.members?.values() ?? [])].filter(
    ({ flags }) => flags & ts.SymbolFlags.ClassMember,
  );
  return {
    name: symbol.name,
    place: `${file.fileName}:${file.getLineAndCharacterOfPosition(first.getStart()).line + 1}`,
    forms: declarations
      .map((one) => ({ signature: signatureOf(one), hover: hoverOf(one) }))
      .filter(({ signature, hover }) => signature || hover),
    bases: declarations
      .filter(ts.isInterfaceDeclaration)
      .flatMap(({ heritageClauses }) => heritageClauses?.[0]?.types ?? [])
      .map((base) => base.getText()),
    members: members.map(nameOf),
  };
}

function introductionOf({ text }: ts.SourceFile): string {
  return oneLine(/^(?:\/\/.*\n)*/.exec(text)?.[0].replace(/^\/\//gm, "") ?? "");
}

/** `globals` are files of declarations, and `modules` are those of the kit. */
export function readNames(globals: string[], modules: string[]): Module[] {
  const program = ts.createProgram([...globals, FIELDS, ...modules], { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const source = (file: string) => program.getSourceFile(file) as ts.SourceFile;
  const symbolAt = (node: ts.Node) => checker.getSymbolAtLocation(node) as ts.Symbol;
  const typesIn = (file: string) =>
    source(file)
      .statements.filter((one) => ts.isInterfaceDeclaration(one) || ts.isTypeAliasDeclaration(one))
      .map(({ name }) => symbolAt(name));

  const listed = new Set<ts.Symbol>();
  function globalNames(file: string): Name[] {
    const { text } = source(file);
    const used = typesIn(FIELDS).filter(({ name }) => new RegExp(`\\b${name}\\b`).test(text));
    const own = typesIn(file);
    const borrowed = used.filter((symbol) => symbol.declarations?.every(isInFields));
    const symbols = [...new Set([...own, ...borrowed])].filter((symbol) => !listed.has(symbol));
    for (const symbol of symbols) listed.add(symbol);
    const [, global, type] = /^declare const (\w+): (\w+)/m.exec(text) ?? [];
    return symbols
      .map((symbol) => ({ ...nameOf(symbol), ...(symbol.name === type && { global }) }))
      .sort((a, b) => Number("global" in b) - Number("global" in a));
  }

  const exportedNames = (file: string) =>
    checker
      .getExportsOfModule(symbolAt(source(file)))
      .map((one) => (one.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(one) : one))
      .map(nameOf);

  return [...globals, ...modules].map((file) => ({
    file,
    introduction: introductionOf(source(file)),
    names: globals.includes(file) ? globalNames(file) : exportedNames(file),
  }));
}
