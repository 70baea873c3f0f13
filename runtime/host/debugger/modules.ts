// What the author's files import and export. The bundle keeps no trace of it, so it is read from their text.

import { enumsIn, type Members } from "./enums.ts";

/** The text of one of the author's files, if it is at hand. */
export type ReadSource = (file: string) => string | undefined;

/** Where something is declared. The name `*` is the whole module. */
export interface Origin {
  file: string;
  name: string;
}

interface Module {
  imports: Map<string, Origin>;
  exports: Map<string, Origin>;
  /** The files of its `export *`. */
  passesOn: string[];
  declared: Set<string>;
  enums: Map<string, Members>;
}

const COMMENT_OR_TEXT = /\/\/.*|\/\*[\s\S]*?\*\/|("[^"\n]*"|'[^'\n]*')/g;
const LINK =
  /\b(import|export)\s*(?:[\p{ID_Continue}$]+\s*,\s*)?(?:\{([^}]*)\}|(\*(?:\s*as\s+[\p{ID_Continue}$]+)?))(?:\s*from\s*["']([^"']+)["'])?/gu;
/** At the top of a file, as far as its layout shows. */
const DECLARATION =
  /^(?:\s*export\s+)?(?:let|const(?: enum)?|var|class|(?:async )?function\*?|enum)\s+([\p{ID_Continue}$]+)/gmu;
const ENDINGS = ["", ".ts", ".js", ".mjs", "/index.ts", "/index.js"];

function joined(file: string, request: string): string {
  const parts = file.split("/").slice(0, -1);
  for (const part of request.normalize("NFC").split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

export class Modules {
  readonly read: ReadSource;
  readonly #known = new Map<string, Module>();

  constructor(read: ReadSource) {
    this.read = read;
  }

  /** Of a name that a file declares, or imports by name or as a whole module. */
  originOf(file: string, name: string): Origin | undefined {
    const { imports, declared, enums } = this.#module(file);
    if (declared.has(name) || enums.has(name)) return { file, name };
    const imported = imports.get(name);
    return imported && this.exported(imported);
  }

  /** Follows what a module exports through the files that only pass it on. */
  exported({ file, name }: Origin, seen = new Set<string>()): Origin | undefined {
    if (name === "*") return { file, name };
    if (seen.has(`${name} ${file}`)) return undefined;
    seen.add(`${name} ${file}`);
    const { imports, exports, passesOn, declared } = this.#module(file);
    const link = exports.get(name);
    if (link?.file === file && !imports.has(link.name)) return link;
    if (link) return this.exported((link.file === file && imports.get(link.name)) || link, seen);
    const passed = passesOn.map((other) => this.exported({ file: other, name }, seen));
    return declared.has(name) ? { file, name } : passed.find(Boolean);
  }

  enumAt({ file, name }: Origin): Members | undefined {
    return this.#module(file).enums.get(name);
  }

  #module(file: string): Module {
    const known = this.#known.get(file);
    if (known) return known;
    const code = (this.read(file) ?? "").replace(COMMENT_OR_TEXT, "$1");
    const module: Module = {
      imports: new Map(),
      exports: new Map(),
      passesOn: [],
      declared: new Set([...code.matchAll(DECLARATION)].map(([, name = ""]) => name)),
      enums: enumsIn(code),
    };
    for (const [, verb, list, whole, request] of code.matchAll(LINK)) {
      const from = request === undefined ? file : this.#resolve(file, request);
      if (from === undefined) continue;
      if (whole === "*") module.passesOn.push(from);
      for (const item of (list ?? whole ?? "").split(",")) {
        const [name = "", given = name] = item.trim().split(/\s*\bas\s+/);
        module[verb === "import" ? "imports" : "exports"].set(given, { file: from, name });
      }
    }
    this.#known.set(file, module);
    return module;
  }

  #resolve(file: string, request: string): string | undefined {
    if (!request.startsWith(".")) return undefined;
    const target = joined(file, request);
    const names = [...ENDINGS.map((ending) => target + ending), target.replace(/js$/, "ts")];
    return names.find((name) => this.read(name) !== undefined);
  }
}
