// The author's names and the bundle's. esbuild puts all the files in one scope, so it numbers the
// names that collide, drops those given in imports, and writes an enum's members as their values.

import { eachMapping } from "@jridgewell/trace-mapping";
import { parse } from "acorn";
import type { Guion } from "../contract/types.ts";
import { isAuthors, linesOf, mapOf } from "../library/locate.ts";
import { explain } from "../words/debugging.ts";
import type { Members } from "./enums.ts";
import type { Modules, Origin } from "./modules.ts";
import { wrongExpression } from "./problems.ts";
import { type Declared, Scopes } from "./scopes.ts";

/** In the bundle, from 1. */
export interface Position {
  line: number;
  column: number;
}

/** Where an expression is read: a place in a function that begins at `start`. */
export interface Standpoint {
  file?: string;
  position: Position;
  start: Position;
}

/** A name in the bundle, and where it came from. */
interface Mention extends Position {
  text: string;
  /** As it was declared. */
  name: string;
  file: string;
  from: Position;
  declares: boolean;
}

const NAME = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const ESCAPED_NAME = /(?:[\p{ID_Continue}$]|\\u[\da-fA-F]{4}|\\u\{\w+\})+/uy;
const WRITTEN = new RegExp(NAME, "uy");
const OWNER = new RegExp(String.raw`${NAME}\.$`, "u");
const DECLARING = /^(?:var|let|const|class|(?:async )?function\*?) $/;

export const comparePositions = (a: Position, b: Position) =>
  a.line - b.line || a.column - b.column;

function matchAt(pattern: RegExp, text: string, index: number) {
  pattern.lastIndex = index;
  return pattern.exec(text) ?? [];
}

/** The bundle is ASCII, but the engine gives names as they are read. */
const unescaped = (name: string) =>
  name.replace(/\\u(?:\{(\w+)\}|(....))/g, (_, long?: string, short = "") =>
    String.fromCodePoint(Number.parseInt(long ?? short, 16)),
  );

function mentionsOf(guion: Guion): Mention[] {
  const map = mapOf(guion);
  const lines = linesOf(guion);
  const mentions: Mention[] = [];
  if (!map) return mentions;
  eachMapping(map, ({ generatedLine: line, generatedColumn, source, name, ...original }) => {
    const code = lines[line - 1] ?? "";
    // The first name of a line is mapped from its indentation.
    const at = generatedColumn || code.length - code.trimStart().length;
    const [token] = matchAt(ESCAPED_NAME, code, at);
    if (!token || source === null || (code[at - 1] === "." && code[at - 2] !== ".")) return;
    const text = unescaped(token);
    mentions.push({
      line,
      column: at + 1,
      text,
      name: name ?? text,
      file: source,
      from: { line: original.originalLine ?? 0, column: (original.originalColumn ?? 0) + 1 },
      declares: at < 20 && DECLARING.test(code.slice(0, at)),
    });
  });
  return mentions;
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}

export interface TopVariable {
  /** In the bundle. */
  text: string;
  name: string;
  file: string;
}

/** A variable at the top of the bundle, or an enum that is not there. */
export type Meaning =
  { variable: string; members?: never } | { variable?: never; members: Members };

export class Names {
  /** Those at the top of the script, in the order of their files. */
  readonly top: TopVariable[];
  readonly #byText: Map<string, Mention[]>;
  readonly #byFile: Map<string, Mention[]>;
  readonly #topTexts: Set<string>;
  readonly #guion: Guion;
  readonly #modules: Modules;
  readonly #lineStarts = [0];
  #parsed: Scopes | undefined;
  readonly #aliases = new Map<string, Map<string, string>>();

  /** `variables` are the bundle's at its top. */
  constructor(guion: Guion, variables: string[], modules: Modules) {
    for (const line of linesOf(guion))
      this.#lineStarts.push((this.#lineStarts.at(-1) ?? 0) + line.length + 1);
    const mentions = mentionsOf(guion);
    this.#byText = grouped(mentions, ({ text }) => text);
    this.#byFile = grouped(mentions, ({ file }) => file);
    this.#topTexts = new Set(variables);
    this.#guion = guion;
    this.#modules = modules;
    this.top = variables
      .flatMap((text) => {
        const all = this.#byText.get(text) ?? [];
        return all.find(({ declares }) => declares) ?? all.slice(0, 1);
      })
      .sort(comparePositions)
      .filter(({ text }) => !text.startsWith("__"))
      .map(({ text, name, file }) => ({ text, name, file }));
  }

  /** What the author calls a variable of the bundle. Two functions may use one text for two names. */
  shown(text: string, { position, start }: Partial<Standpoint> = {}): string {
    const all = this.#byText.get(text) ?? [];
    const within = start ? all.filter((each) => comparePositions(each, start) >= 0) : all;
    const before = position && within.findLast((each) => comparePositions(each, position) <= 0);
    return this.#asWritten((before ?? within[0] ?? all[0])?.name ?? text);
  }

  /** A class that names itself is given a second name, for its own use. */
  #asWritten(name: string): string {
    return name.startsWith("_") && this.#topTexts.has(name.slice(1)) ? name.slice(1) : name;
  }

  /**
   * The variables of the bundle that a name may stand for within a function, if it is not one at the
   * top. Throws `Rechazo` for one of an outer function that this one has not kept.
   */
  locals(name: string, { position }: Standpoint): string[] {
    const at = this.#offsetOf(position);
    const declared = this.#scopes.declaredAt(at).filter(({ name: { name: text, start } }) => {
      const mention = this.#byText.get(text)?.find((each) => this.#offsetOf(each) === start);
      return this.#asWritten(mention?.name ?? text) === name;
    });
    const isKept = (each: Declared) => this.#scopes.keeps(at, each.name.name, each.scope);
    // A class's name for itself hides only the variable that holds it.
    const nearest = declared.find(({ scope }) => scope.type !== "ClassExpression");
    if (nearest && !isKept(nearest))
      throw wrongExpression(explain("variable-no-capturada", { nombre: name }));
    return declared.filter(isKept).map((each) => each.name.name);
  }

  /** What `#name` is in the class around a place, and whether the function there has kept it. */
  privateAt(name: string, { position }: Standpoint) {
    const at = this.#offsetOf(position);
    return { kind: this.#scopes.privateAt(at, name), isKept: this.#scopes.keeps(at, `#${name}`) };
  }

  /**
   * What a name at the top of a file stands for, or with `members` an export of the module that it
   * is. One that the file does not have is looked for in the author's others. Undefined for a global.
   */
  meaningOf(file = "", name: string, ...members: string[]): Meaning | undefined {
    let origin = this.#modules.originOf(file, name);
    for (const member of members)
      origin =
        origin?.name === "*" ? this.#modules.exported({ ...origin, name: member }) : undefined;
    const variable = this.#aliasesIn(file).get([name, ...members].join("."));
    if (variable) return { variable };
    if (origin || members.length > 0) return origin && this.#meaningAt(origin);

    const named = this.top.filter((each) => each.name === name);
    const written = this.#byFile.get(file)?.filter((each) => each.name === name) ?? [];
    const renamed = new Set(this.#aliasesIn(file).values());
    const own =
      named.find((each) => each.file === file) ??
      named.find(({ text }) => !renamed.has(text) && written.some((each) => each.text === text));
    if (own) return { variable: own.text };
    const archivos = [...this.#byFile.keys()].filter(
      (other) => isAuthors(other) && this.#meaningAt({ file: other, name }),
    );
    if (archivos.length > 1)
      throw wrongExpression(explain("variable-ambigua", { nombre: name, archivos }));
    return archivos[0] ? this.#meaningAt({ file: archivos[0], name }) : undefined;
  }

  #meaningAt(origin: Origin): Meaning | undefined {
    const kept = this.top.find(({ file, name }) => file === origin.file && name === origin.name);
    const members = this.#modules.enumAt(origin);
    return kept ? { variable: kept.text } : members && { members };
  }

  get #scopes(): Scopes {
    const { codigo } = this.#guion;
    this.#parsed ??= new Scopes(parse(codigo, { ecmaVersion: "latest", sourceType: "module" }));
    return this.#parsed;
  }

  #offsetOf({ line, column }: Position): number {
    return (this.#lineStarts[line - 1] ?? 0) + column - 1;
  }

  /** What the bundle has for the names that a file's imports gave, such as `Foe` or `foes.count`. */
  #aliasesIn(file: string): Map<string, string> {
    const known = this.#aliases.get(file);
    if (known) return known;
    const aliases = new Map<string, string>();
    const lines = (this.#modules.read(file) ?? "").split(/\r\n|[\n\r\u2028\u2029]/);
    for (const { text, name, from } of this.#byFile.get(file) ?? []) {
      const line = (this.#topTexts.has(text) && lines[from.line - 1]) || "";
      const [written] = matchAt(WRITTEN, line, from.column - 1);
      const owner = OWNER.exec(line.slice(Math.max(0, from.column - 80), from.column - 1))?.[0];
      if (written && (owner || written !== name)) aliases.set((owner ?? "") + written, text);
    }
    this.#aliases.set(file, aliases);
    return aliases;
  }
}
