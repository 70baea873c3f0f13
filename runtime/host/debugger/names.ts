// The author's names and the bundle's. esbuild puts all the files in one scope, so it numbers the
// names that collide, drops those given in imports, and writes an enum's members as their values.

import { eachMapping } from "@jridgewell/trace-mapping";
import type { Guion } from "../contract/types.ts";
import { isAuthors, linesOf, mapOf } from "../library/locate.ts";
import { explain } from "../words/debugging.ts";
import { enumMembers } from "./enums.ts";
import { wrongExpression } from "./problems.ts";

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

/** The text of one of the author's files, if it is at hand. */
export type ReadSource = (file: string) => string | undefined;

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
const ESCAPED_NAME = /(?:[\p{ID_Continue}$]|\\u[\da-fA-F]{4})+/uy;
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
  name.replace(/\\u(....)/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

function mentionsOf(guion: Guion): Mention[] {
  const map = mapOf(guion);
  const lines = linesOf(guion);
  const mentions: Mention[] = [];
  if (!map) return mentions;
  eachMapping(map, ({ generatedLine: line, generatedColumn: at, source, name, ...original }) => {
    const code = lines[line - 1] ?? "";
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

export class Names {
  /** Those at the top of the script, in the order of their files. */
  readonly top: TopVariable[];
  readonly #byText: Map<string, Mention[]>;
  readonly #byFile: Map<string, Mention[]>;
  readonly #topTexts: Set<string>;
  readonly #read: ReadSource;
  readonly #aliases = new Map<string, Map<string, string>>();

  /** `variables` are the bundle's at its top. */
  constructor(guion: Guion, variables: string[], read: ReadSource) {
    const mentions = mentionsOf(guion);
    this.#byText = grouped(mentions, ({ text }) => text);
    this.#byFile = grouped(mentions, ({ file }) => file);
    this.#topTexts = new Set(variables);
    this.#read = read;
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
    const name = (before ?? within[0] ?? all[0])?.name ?? text;
    // A class that names itself is given a second name, for its own use.
    return name.startsWith("_") && this.#topTexts.has(name.slice(1)) ? name.slice(1) : name;
  }

  /** The variables of the bundle that a name may stand for within a function. */
  locals(name: string, standpoint: Standpoint): string[] {
    const mentions = this.#byFile.get(standpoint.file ?? "") ?? [];
    const texts = new Set([
      name,
      ...mentions.filter((each) => each.name === name).map(({ text }) => text),
    ]);
    return [...texts].filter((text) => this.shown(text, standpoint) === name);
  }

  /**
   * The variable at the top of the bundle that a name stands for in a file. One that the file does
   * not have is looked for in the author's others. Empty for a global.
   */
  topOf(name: string, file: string | undefined): string {
    const named = this.top.filter((variable) => variable.name === name);
    const own = named.find((variable) => variable.file === file)?.text ?? this.alias(name, file);
    if (own !== undefined) return own;
    const mentioned = new Set(this.#byFile.get(file ?? "")?.map(({ text }) => text));
    const imported = named.filter(({ text }) => mentioned.has(text));
    const others = imported.length > 0 ? imported : named.filter((each) => isAuthors(each.file));
    if (others.length <= 1) return others[0]?.text ?? "";
    // The file has a name of its own like this, inside some function.
    if (this.#byFile.get(file ?? "")?.some((each) => each.name === name)) return "";
    const archivos = others.map((variable) => variable.file);
    throw wrongExpression(explain("variable-ambigua", { nombre: name, archivos }));
  }

  /** What the bundle has for a name that an import gave, or for such as `Kind.Boss`. */
  alias(written: string, file: string | undefined): string | undefined {
    const isMember = written.includes(".");
    const files = isMember ? [file, ...[...this.#byFile.keys()].filter(isAuthors)] : [file];
    return files.map((each) => each && this.#aliasesIn(each).get(written)).find(Boolean);
  }

  isTop(text: string): boolean {
    return this.#topTexts.has(text);
  }

  #aliasesIn(file: string): Map<string, string> {
    const known = this.#aliases.get(file);
    if (known) return known;
    const source = this.#read(file) ?? "";
    const aliases = new Map(enumMembers(source));
    const lines = source.split(/\r\n|[\n\r\u2028\u2029]/);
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
